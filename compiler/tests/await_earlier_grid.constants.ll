; The kernel before may have written a __constant__ variable, so this one may not start early.
; RUN: sm_90 await-earlier-grid

@setting = addrspace(4) externally_initialized global float 0.0

; CHECK-NOT: module asm
; CHECK: @kernel(
; CHECK-NOT: griddepcontrol
define void @kernel(ptr %to) "tripod-kernel"="1024" {
  %value = load float, ptr addrspace(4) @setting
  store float %value, ptr %to
  ret void
}
