; An address is tested unless it is known to have its type's alignment.
; RUN: --observed=1 x86-64-v4 observe-alignment

; CHECK-LABEL: @vector(
; CHECK: [[LOW:%.*]] = and i32 {{.*}}, 15
; CHECK: icmp ne i32 [[LOW]], 0
; CHECK: call void @tripod.cpu.observe(
; CHECK: load <4 x float>
define <4 x float> @vector(ptr %cell) {
  %value = load <4 x float>, ptr %cell, align 16
  ret <4 x float> %value
}

; CHECK-LABEL: @known(
; CHECK-NOT: observe
; CHECK: ret i32
define i32 @known(ptr align 4 %cell, ptr %text) {
  store i8 0, ptr %text
  %value = load i32, ptr %cell, align 4
  ret i32 %value
}
