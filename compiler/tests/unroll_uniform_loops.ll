; Only the loop whose trip count is the same for all threads is unrolled.
; RUN: sm_90 unroll-uniform-loops

target triple = "nvptx64-nvidia-cuda"

; CHECK-COUNT-4: @llvm.nvvm.bar.warp.sync(i32 1)
; CHECK: @llvm.nvvm.bar.warp.sync(i32 2)
; CHECK-NOT: @llvm.nvvm.bar.warp.sync(i32 2)
define void @kernel(i32 %iterations) "tripod-kernel"="1024" {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  br label %uniform
uniform:
  %i = phi i32 [0, %entry], [%next_i, %uniform]
  call void @llvm.nvvm.bar.warp.sync(i32 1)
  %next_i = add nuw i32 %i, 1
  %more_i = icmp ne i32 %next_i, %iterations
  br i1 %more_i, label %uniform, label %varying
varying:
  %j = phi i32 [0, %uniform], [%next_j, %varying]
  call void @llvm.nvvm.bar.warp.sync(i32 2)
  %next_j = add nuw i32 %j, 1
  %more_j = icmp ne i32 %next_j, %thread
  br i1 %more_j, label %varying, label %done
done:
  ret void
}
