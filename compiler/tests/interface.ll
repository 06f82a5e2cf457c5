; What NVIDIA's driver sees.
; RUN: sm_90 interface

; CHECK: @"named$2ehere" = addrspace(1) global
; CHECK: @own = internal addrspace(1) global
; CHECK: @dynamic = external addrspace(3) global [0 x i8], align 16
@named.here = addrspace(1) global i32 0 #0
@own = addrspace(1) global i32 0
@dynamic = external addrspace(3) global [0 x i8], align 1 #1

; CHECK: define ptx_kernel void @kernel(ptr byval([3 x float]) align 4 %values)
; CHECK: "nvvm.maxntid"="128"
define void @kernel(ptr byref([3 x float]) align 4 %values) "tripod-kernel"="128" {
  ret void
}

attributes #0 = { "tripod-visible"="0" }
attributes #1 = { "tripod-shared"="0" }
