; No bfloat is left, in constants, signatures or instructions.
; RUN: x86-64-v4 bfloat-bits

; CHECK: @table = constant [2 x i16] [i16 16256, i16 -16384]
@table = constant [2 x bfloat] [bfloat 1.0, bfloat -2.0]

declare bfloat @llvm.fabs.bf16(bfloat)

; CHECK-LABEL: define i16 @choose(i1 %which, i16 %x, ptr %out)
; CHECK-NEXT: %chosen = select i1 %which, i16 %x, i16 32767
; CHECK-NEXT: store <2 x i16> <i16 16256, i16 0>, ptr %out
; CHECK-NEXT: ret i16 %chosen
define i16 @choose(i1 %which, bfloat nofpclass(nan) %x, ptr %out) {
  %chosen = select i1 %which, bfloat %x, bfloat 0xR7FFF
  store <2 x bfloat> <bfloat 1.0, bfloat 0.0>, ptr %out
  %bits = bitcast bfloat %chosen to i16
  ret i16 %bits
}
