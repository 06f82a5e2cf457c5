; Under a lock, lanes wait only for those that took theirs in the same iteration.
; RUN: sm_90 reconverge

declare i32 @__tripod_converged_lanes()
declare void @use(i32)

; CHECK-LABEL: @kernel(
; CHECK: @llvm.nvvm.bar.warp.sync(
; CHECK-NEXT: atomicrmw xchg
; CHECK: [[TOOK:%.*]] = call i32 @llvm.nvvm.vote.ballot.sync(
; CHECK: @use(i32 [[TOOK]])
; CHECK: store volatile
; CHECK: @use(i32 -1)
define void @kernel(ptr %lock) "tripod-kernel"="1024" {
  br label %spin
spin:
  %old = atomicrmw xchg ptr %lock, i32 1 monotonic
  %took = icmp eq i32 %old, 0
  br i1 %took, label %held, label %spin
held:
  %a = call i32 @__tripod_converged_lanes()
  call void @use(i32 %a)
  store volatile i32 0, ptr %lock
  %b = call i32 @__tripod_converged_lanes()
  call void @use(i32 %b)
  ret void
}

; These lanes wait for another warp, and then for each other.
; CHECK-LABEL: @looks_back(
; CHECK-NOT: ballot
; CHECK: @use(i32 -1)
define void @looks_back(ptr %flags) "tripod-kernel"="1024" {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %own = getelementptr i32, ptr %flags, i32 %thread
  br label %spin
spin:
  %flag = load volatile i32, ptr %own
  %is_set = icmp ne i32 %flag, 0
  br i1 %is_set, label %then, label %spin
then:
  %a = call i32 @__tripod_converged_lanes()
  call void @use(i32 %a)
  store volatile i32 1, ptr %flags
  ret void
}
