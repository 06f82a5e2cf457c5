; Each vote names the lanes that took its path, and after the branch that is the whole warp again.

declare i64 @__tripod_ballot(i1)
declare i32 @__tripod_shuffle(i32, i32)

; CHECK: [[TAKEN:%.*]] = call i32 @llvm.nvvm.vote.ballot.sync(i32 -1, i1 %odd)
; CHECK: [[REST:%.*]] = xor i32 -1, [[TAKEN]]
; CHECK-LABEL: first:
; CHECK-NEXT: @llvm.nvvm.vote.ballot.sync(i32 [[TAKEN]], i1 true)
; CHECK-LABEL: second:
; CHECK-NEXT: @llvm.nvvm.vote.ballot.sync(i32 [[REST]], i1 false)
; CHECK-LABEL: after:
; CHECK-NEXT: @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %x, i32 3, i32 31)
define void @kernel(i1 %odd, i32 %x) "tripod-kernel"="1024" {
  br i1 %odd, label %first, label %second
first:
  call i64 @__tripod_ballot(i1 true)
  br label %after
second:
  call i64 @__tripod_ballot(i1 false)
  br label %after
after:
  call i32 @__tripod_shuffle(i32 %x, i32 3)
  ret void
}
