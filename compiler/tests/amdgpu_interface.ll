; Only what the host names is exported, and no variable is left in the flat space.
; RUN: gfx11-generic interface

target triple = "amdgcn-amd-amdhsa"

; CHECK: @table = internal addrspace(4) constant i32 7
@table = constant i32 7
; CHECK: @named = protected addrspace(1) global i32 0
@named = addrspace(1) global i32 0 "tripod-visible"="0"
; CHECK: @dynamic = external addrspace(3) global [0 x i8], align 16
@dynamic = external addrspace(3) global [0 x i8], align 1 "tripod-shared"="0"

; CHECK: Function Attrs: nobuiltin
; CHECK-NEXT: define internal ptr @helper
; CHECK-NEXT: ret ptr addrspacecast (ptr addrspace(4) @table to ptr)
define ptr @helper() {
  ret ptr @table
}

; CHECK: define protected amdgpu_kernel void @kernel
define amdgpu_kernel void @kernel() "tripod-kernel"="1024" {
  ret void
}

; CHECK: !"amdhsa_code_object_version", i32 600
