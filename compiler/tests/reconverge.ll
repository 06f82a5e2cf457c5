; Each operation names the lanes that took its path, and after the branch that is the whole warp
; again. A uniform branch needs no ballot.
; RUN: sm_90 fuse-votes,reconverge

declare i32 @__tripod_converged_lanes()
declare void @use(i32)

; CHECK: [[TAKEN:%.*]] = call i32 @llvm.nvvm.vote.ballot.sync(i32 -1, i1 %odd)
; CHECK: [[REST:%.*]] = xor i32 -1, [[TAKEN]]
; CHECK-LABEL: first:
; CHECK-NEXT: @use(i32 [[TAKEN]])
; CHECK-LABEL: second:
; CHECK-NEXT: @use(i32 [[REST]])
; CHECK-LABEL: loop:
; CHECK-NOT: ballot
; CHECK: @llvm.nvvm.vote.any.sync(i32 -1, i1 %odd)
; CHECK-NOT: ballot
; CHECK: ret void
define void @kernel(i32 %iterations, ptr %out) "tripod-kernel"="1024" {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %odd = trunc i32 %thread to i1
  br i1 %odd, label %first, label %second
first:
  %a = call i32 @__tripod_converged_lanes()
  call void @use(i32 %a)
  br label %loop
second:
  %b = call i32 @__tripod_converged_lanes()
  call void @use(i32 %b)
  br label %loop
loop:
  %iteration = phi i32 [0, %first], [0, %second], [%next, %loop]
  %c = call i32 @__tripod_converged_lanes()
  %votes = call i32 @llvm.nvvm.vote.ballot.sync(i32 %c, i1 %odd)
  %any = icmp ne i32 %votes, 0
  store i1 %any, ptr %out
  %next = add i32 %iteration, 1
  %more = icmp ult i32 %next, %iterations
  br i1 %more, label %loop, label %done
done:
  ret void
}
