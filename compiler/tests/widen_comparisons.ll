; Signed comparisons of narrow values get 32 bits.
; RUN: sm_90 widen-comparisons

; CHECK: icmp slt i32
; CHECK: icmp sge <4 x i32>
; CHECK: @llvm.scmp.i8.i32
; CHECK: icmp ult i8
; CHECK: icmp slt i8 %a, 3
define void @kernel(i8 %a, i8 %b, <4 x i16> %c, <4 x i16> %d) {
  %scalar = icmp slt i8 %a, %b
  %vector = icmp sge <4 x i16> %c, %d
  %three_way = call i8 @llvm.scmp.i8.i8(i8 %a, i8 %b)
  %unsigned = icmp ult i8 %a, %b
  %constant = icmp slt i8 %a, 3
  ret void
}
