; Nothing of amdgcn is left.
; RUN: sm_90 retarget

; CHECK: target triple = "nvptx64-nvidia-cuda"
target triple = "amdgcn-amd-amdhsa"

; CHECK: @__tripod_warp_size = internal constant i32 32
@__tripod_warp_size = external externally_initialized global i32

; CHECK: define dso_local void @kernel
; CHECK-NEXT: fence syncscope("block") seq_cst
; CHECK-NEXT: fence syncscope("block") seq_cst
; CHECK-NEXT: fence syncscope("device") seq_cst
; CHECK-NEXT: fence seq_cst
; CHECK-NEXT: call float @llvm.fma.f32
; CHECK-NOT: {{amdgpu|no-builtin}}
define protected amdgpu_kernel void @kernel(float %x) "amdgpu-flat-work-group-size"="1,64" "no-builtin-printf" {
  fence syncscope("wavefront") seq_cst
  fence syncscope("workgroup-one-as") seq_cst
  fence syncscope("agent") seq_cst
  fence syncscope("one-as") seq_cst
  call float @llvm.fmuladd.f32(float %x, float %x, float %x)
  ret void
}
