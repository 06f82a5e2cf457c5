; RUN: image expand-math

; CHECK-LABEL: @vector(
; CHECK-COUNT-2: call afn float @llvm.sin.f32(
; CHECK-NOT: @llvm.sin
; CHECK: ret
define <2 x half> @vector(<2 x half> %x) {
  %y = call afn <2 x half> @llvm.sin.v2f16(<2 x half> %x)
  ret <2 x half> %y
}

; CHECK-LABEL: @both(
; CHECK-NEXT: call double @llvm.sin.f64(double %x)
; CHECK-NEXT: call double @llvm.cos.f64(double %x)
define { double, double } @both(double %x) {
  %same = call double @llvm.canonicalize.f64(double %x)
  %y = call { double, double } @llvm.sincos.f64(double %same)
  ret { double, double } %y
}
