; The rounding joins the conversion. NaN needs a test wherever there are 64 bits.
; RUN: sm_90 convert-directly

; CHECK-NOT: @llvm.floor
; CHECK: call i32 @llvm.nvvm.f2i.rm(float %x)
; CHECK-NEXT: store
; CHECK-NEXT: [[WHOLE:%.*]] = call i64 @llvm.nvvm.d2ull.rz(double %y)
; CHECK-NEXT: [[NUMBER:%.*]] = fcmp ord double %y, %y
; CHECK-NEXT: select i1 [[NUMBER]], i64 [[WHOLE]], i64 0
; CHECK: call i8 @llvm.fptosi.sat.i8.f32(float %x)
define void @kernel(float %x, double %y, ptr %out) {
  %down = call float @llvm.floor.f32(float %x)
  %a = call i32 @llvm.fptosi.sat.i32.f32(float %down)
  store i32 %a, ptr %out
  %b = call i64 @llvm.fptoui.sat.i64.f64(double %y)
  store i64 %b, ptr %out
  %c = call i8 @llvm.fptosi.sat.i8.f32(float %x)
  store i8 %c, ptr %out
  ret void
}
