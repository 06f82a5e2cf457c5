; RUN: sm_90 expand-wide-integers

; CHECK-LABEL: @wide(
; CHECK: sdiv i128 %x, 16
; CHECK-NOT: srem
; CHECK: call i128 @__tripod_divide_wide(
; CHECK: [[ODD:%.*]] = call double @__tripod_wide_to_odd_double(i128
; CHECK: fptrunc double
; CHECK: call i128 @__tripod_double_to_wide(double
; CHECK: trunc i128 {{.*}} to i100
define i100 @wide(i128 %x, i128 %y) {
  %a = sdiv i128 %x, 16
  %b = srem i128 %a, %y
  %c = uitofp i128 %b to float
  %d = fptosi float %c to i100
  ret i100 %d
}
