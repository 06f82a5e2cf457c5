; Local pointers become offsets, vectors bytes, and launch values parameters.
; RUN: opencl describe-kernels,make-generic,portable-target,adapt-kernels,move-to-stack

target triple = "spir64-unknown-unknown"

declare i64 @__tripod_launch_value(i32)

; CHECK-NOT: @offset
define spir_func i64 @offset() {
  %value = call i64 @__tripod_launch_value(i32 1)
  ret i64 %value
}

; CHECK: define amdgpu_kernel void @kernel(i32 %0, ptr addrspace(4) byref([16 x i8]) align 16 %1, i64 %2, i64 %3, i64 %4,
; CHECK: alloca i64, align 8, addrspace(5)
; CHECK: [[LOCAL:%.*]] = getelementptr inbounds i8, {{.*}}@__tripod_local_arguments{{.*}}, i32 %0
; CHECK: load <3 x float>, ptr addrspace(4) %1
; CHECK: store i64 %4, ptr [[LOCAL]]
define spir_kernel void @kernel(ptr addrspace(3) %local, <3 x float> %vector, target("spirv.Sampler") %sampler)
    !kernel_arg_addr_space !0 !kernel_arg_access_qual !1 !kernel_arg_type !2 !kernel_arg_base_type !2
    !kernel_arg_type_qual !3 !kernel_arg_name !3 {
  %private = alloca i64, align 8
  %value = call spir_func i64 @offset()
  store i64 %value, ptr addrspace(3) %local
  ret void
}

!0 = !{i32 3, i32 0, i32 0}
!1 = !{!"none", !"none", !"none"}
!2 = !{!"long*", !"float3", !"sampler_t"}
!3 = !{!"", !"", !""}
