; A structure that a kernel takes by value is constant.
; RUN: sm_90 retarget

; CHECK: define void @kernel(ptr noalias readonly byref([99 x i32]) %table, ptr %out)
define amdgpu_kernel void @kernel(ptr byref([99 x i32]) %table, ptr %out) {
  ret void
}
