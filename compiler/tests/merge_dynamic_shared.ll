; Two names become one, with the larger alignment.
; RUN: sm_90 merge-dynamic-shared

; CHECK: @a = external addrspace(3) global [0 x i32], align 8
; CHECK-NOT: @b
@a = external addrspace(3) global [0 x i32], align 4 #0
@b = external addrspace(3) global [0 x double], align 8 #0

; CHECK: store double {{.*}} @a
define void @kernel() {
  store double 1.0, ptr addrspace(3) @b
  ret void
}

attributes #0 = { "tripod-shared"="0" }
