; A lane that is only on its way to the end returns at once, or the barrier would wait for ever.
; RUN: sm_90 reconverge

declare i32 @__tripod_converged_lanes()
declare void @use(i32)

; CHECK: leaves:
; CHECK-NEXT: @use(
; CHECK-NEXT: ret void
define void @kernel() "tripod-kernel"="1024" {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  br label %loop
loop:
  %i = phi i32 [0, %0], [%next, %latch]
  %is_last = icmp eq i32 %i, %thread
  br i1 %is_last, label %leaves, label %waits
leaves:
  %lanes = call i32 @__tripod_converged_lanes()
  call void @use(i32 %lanes)
  br label %latch
waits:
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %latch
latch:
  %done = phi i1 [true, %leaves], [false, %waits]
  %next = add i32 %i, 1
  br i1 %done, label %end, label %loop
end:
  ret void
}
