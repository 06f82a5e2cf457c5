; The file stands for the library too, by its __tripod_ declarations.
; RUN: image name-math

declare float @__tripod_sinf(float)
declare float @__tripod_fast_sinf(float)
declare double @__tripod_erf(double)
declare double @__tripod_fmod(double, double)
declare float @__tripod_roundf(float)
declare double @erf(double)

; CHECK-LABEL: @kernel(
; CHECK-NEXT: call float @__tripod_sinf(float %x)
; CHECK-NEXT: call float @__tripod_fast_sinf(float %x)
; CHECK-NEXT: call double @__tripod_erf(double %y)
; CHECK-NEXT: call double @__tripod_fmod(double %y, double 2.0
; CHECK-NEXT: call float @llvm.sqrt.f32(float %x)
; CHECK-NEXT: [[WHOLE:%.*]] = call float @__tripod_roundf(float %x)
; CHECK-NEXT: call i64 @llvm.fptosi.sat.i64.f32(float [[WHOLE]])
define void @kernel(float %x, double %y) {
  call float @llvm.sin.f32(float %x)
  call afn float @__tripod_sinf(float %x)
  call double @erf(double %y)
  frem double %y, 2.0
  call float @llvm.sqrt.f32(float %x)
  call i64 @llvm.lround.i64.f32(float %x)
  ret void
}
