; The active lanes are asked for once in a block, and again after a call.
; RUN: sm_90 fuse-votes

declare i32 @__tripod_converged_lanes()
declare void @use(i32)

define void @leave() {
  ret void
}

; CHECK-LABEL: @kernel(
; CHECK: %first = call i32 @llvm.nvvm.vote.ballot.sync
; CHECK-NOT: ballot
; CHECK: @use(i32 %first)
; CHECK: %third = call i32 @llvm.nvvm.vote.ballot.sync
define void @kernel() "tripod-kernel"="1024" {
  %a = call i32 @__tripod_converged_lanes()
  %first = call i32 @llvm.nvvm.vote.ballot.sync(i32 %a, i1 true)
  %b = call i32 @__tripod_converged_lanes()
  %second = call i32 @llvm.nvvm.vote.ballot.sync(i32 %b, i1 true)
  call void @use(i32 %second)
  call void @leave()
  %c = call i32 @__tripod_converged_lanes()
  %third = call i32 @llvm.nvvm.vote.ballot.sync(i32 %c, i1 true)
  call void @use(i32 %third)
  ret void
}
