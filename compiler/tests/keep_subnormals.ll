; Only a float that may be tiny, and go to global memory, is tested.
; RUN: sm_90 keep-subnormals

; CHECK: fcmp olt float {{.*}}, 0x39A0000000000000
; CHECK: load atomic
; CHECK: cmpxchg
; CHECK: atomicrmw fadd ptr %cell, float %value
; CHECK-NOT: fcmp
define void @kernel(ptr %cell, ptr addrspace(3) %shared, float %value, double %wide) {
  atomicrmw fadd ptr %cell, float %value monotonic
  atomicrmw fadd ptr %cell, float 1.0 monotonic
  atomicrmw fadd ptr %cell, double %wide monotonic
  atomicrmw fadd ptr addrspace(3) %shared, float %value monotonic
  ret void
}
