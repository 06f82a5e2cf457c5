; Only a barrier that some lanes may pass by waits for each thread.
; RUN: sm_90 unalign-barriers

; CHECK: @llvm.nvvm.barrier.cta.sync.aligned.all(
; CHECK-LABEL: some:
; CHECK-NEXT: @llvm.nvvm.barrier.cta.sync.all(
; CHECK-NEXT: barrier.red.popc.u32
define void @kernel(ptr %out) "tripod-kernel"="1024" {
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %odd = trunc i32 %thread to i1
  br i1 %odd, label %some, label %end
some:
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %count = call i32 @llvm.nvvm.barrier0.popc(i32 1)
  store i32 %count, ptr %out
  br label %end
end:
  ret void
}
