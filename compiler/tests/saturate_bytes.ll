; Four signed bytes stay in their word. Unsigned ones are left to LLVM.
; RUN: sm_90 saturate-bytes

; CHECK-NOT: call {{.*}}ssub.sat
; CHECK: add i32
; CHECK-COUNT-2: @llvm.nvvm.prmt(i32 {{.*}}, i32 0, i32 47768)
; CHECK: call {{.*}}usub.sat
define <4 x i8> @difference(<4 x i8> %a, <4 x i8> %b) {
  %signed = call <4 x i8> @llvm.ssub.sat.v4i8(<4 x i8> %a, <4 x i8> %b)
  %unsigned = call <4 x i8> @llvm.usub.sat.v4i8(<4 x i8> %signed, <4 x i8> %b)
  ret <4 x i8> %unsigned
}
