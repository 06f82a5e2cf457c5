; The file stands for the library too, by its __tripod_ declarations.
; RUN: image name-math

declare float @__tripod_sinf(float)
declare float @__tripod_fast_sinf(float)
declare float @__tripod_fast_tier_sinf(float)
declare float @__tripod_rounded_sinf(float)
declare float @__tripod_accurate_sinf(float)
declare float @__tripod_tanf(float)
declare float @__tripod_fast_tier_tanf(float)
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

; CHECK-LABEL: @approximate(
; CHECK-NEXT: call float @__tripod_fast_tier_tanf(
; CHECK-NEXT: call float @__tripod_sinf(
define void @approximate(float %x) {
  call afn float @llvm.tan.f32(float %x)
  call afn float @__tripod_accurate_sinf(float %x)
  ret void
}

; CHECK-LABEL: @fast(
; CHECK-NEXT: call float @__tripod_fast_tier_sinf(
; CHECK-NEXT: call float @__tripod_fast_sinf(
; CHECK-NEXT: call double @__tripod_erf(
define void @fast(float %x, double %y) "tripod-math"="fast" {
  call float @llvm.sin.f32(float %x)
  call afn float @__tripod_sinf(float %x)
  call double @erf(double %y)
  ret void
}

; CHECK-LABEL: @rounded(
; CHECK-NEXT: call float @__tripod_rounded_sinf(
; CHECK-NEXT: call float @__tripod_fast_sinf(
; CHECK-NEXT: call float @__tripod_sinf(
define void @rounded(float %x) "tripod-math"="rounded" {
  call afn float @llvm.sin.f32(float %x)
  call float @__tripod_fast_sinf(float %x)
  call float @__tripod_accurate_sinf(float %x)
  ret void
}

; CHECK-LABEL: @accurate(
; CHECK-NEXT: call float @__tripod_sinf(
define void @accurate(float %x) "tripod-math"="accurate" {
  call afn float @__tripod_sinf(float %x)
  ret void
}
