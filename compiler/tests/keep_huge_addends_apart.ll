; A wave may add up only what is below 2^96.
; RUN: gfx942 keep-huge-addends-apart

; CHECK: fcmp olt float {{.*}}, 0x45F0000000000000
; CHECK: cmpxchg
; CHECK: atomicrmw fadd ptr %cell, float %value
; CHECK-NOT: fcmp
define void @kernel(ptr %cell, float %value) {
  atomicrmw fadd ptr %cell, float %value monotonic
  atomicrmw fadd ptr %cell, float 1.0 monotonic
  atomicrmw fadd ptr %cell, float %value monotonic, !amdgpu.no.fine.grained.memory !{}
  ret void
}
