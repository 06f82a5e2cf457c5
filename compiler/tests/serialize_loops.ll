; Which loops leave the warp's code.
; RUN: x86-64-v4 note-shared-memory,normalize-control-flow,serialize-loops

declare i32 @tripod.cpu.column()
declare i64 @__tripod_ballot(i1)

@starts = external global [33 x i64]
@values = external global [4096 x float]
@out = external global [32 x float]

; Each lane sums a run of its own, which a vector would gather. The other two loops stay: one reads
; whole vectors, and one needs all its lanes at once.
; CHECK-LABEL: define void @kernel(
; CHECK: [[RESULT:%.*]] = call { i32, float } @serial(
; CHECK: extractvalue { i32, float } [[RESULT]], 1
; CHECK-NOT: @serial
; CHECK: %across = load float
; CHECK: call i64 @__tripod_ballot
; CHECK: define internal { i32, float } @serial({{.*}} #[[SERIAL:[0-9]+]]
; CHECK: %own = load float
; CHECK: ret { i32, float }
; CHECK: attributes #[[SERIAL]] = {{.*}}"tripod-serial"
define void @kernel() {
entry:
  %column = call i32 @tripod.cpu.column()
  %lane = zext i32 %column to i64
  %bounds = getelementptr i64, ptr @starts, i64 %lane
  %first = load i64, ptr %bounds
  %next_bounds = getelementptr i64, ptr %bounds, i64 1
  %end = load i64, ptr %next_bounds
  br label %run
run:
  %i = phi i64 [%first, %entry], [%i.next, %run]
  %sum = phi float [0.0, %entry], [%sum.next, %run]
  %own.at = getelementptr float, ptr @values, i64 %i
  %own = load float, ptr %own.at
  %second.at = getelementptr float, ptr %own.at, i64 2048
  %second = load float, ptr %second.at
  %product = fmul float %own, %second
  %sum.next = fadd float %sum, %product
  %i.next = add i64 %i, 1
  %more = icmp ult i64 %i.next, %end
  br i1 %more, label %run, label %rows
rows:
  %j = phi i64 [%lane, %run], [%j.next, %rows]
  %total = phi float [%sum.next, %run], [%total.next, %rows]
  %across.at = getelementptr float, ptr @values, i64 %j
  %across = load float, ptr %across.at
  %total.next = fadd float %total, %across
  %j.next = add i64 %j, 32
  %more.rows = icmp ult i64 %j.next, 4096
  br i1 %more.rows, label %rows, label %votes
votes:
  %k = phi i64 [%first, %rows], [%k.next, %votes]
  %voted.at = getelementptr float, ptr @values, i64 %k
  %voted = load float, ptr %voted.at
  %positive = fcmp ogt float %voted, 0.0
  %ballot = call i64 @__tripod_ballot(i1 %positive)
  %k.next = add i64 %k, 1
  %any = icmp ne i64 %ballot, 0
  br i1 %any, label %votes, label %done
done:
  %to = getelementptr float, ptr @out, i64 %lane
  store float %total.next, ptr %to
  ret void
}
