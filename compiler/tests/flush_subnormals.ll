; RUN: sm_90 flush-subnormals

declare float @__tripod_logf(float)

; The GPU flushes the product by itself.
; CHECK-LABEL: @asks(
; CHECK-NEXT: %square = fmul float %x, %x
; CHECK: select
; CHECK: call float @__tripod_logf(
; CHECK: select
define float @asks(float %x) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %square = fmul float %x, %x
  %y = call float @__tripod_logf(float %square)
  ret float %y
}

; CHECK-LABEL: @allows(
; CHECK-NEXT: call float @__tripod_logf(float %x)
; CHECK-NEXT: ret
define float @allows(float %x) "denormal-fp-math-f32"="preserve-sign,preserve-sign" "unsafe-fp-math"="true" {
  %y = call float @__tripod_logf(float %x)
  ret float %y
}
