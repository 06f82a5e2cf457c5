; Code before a break stays in its loop through all of LLVM's optimiser, if lanes interact there.
; RUN: x86-64-v4 mark-reconvergence,default<O3>

declare i64 @__tripod_ballot(i1) convergent
declare i1 @leaves()

; CHECK-LABEL: @votes(
; CHECK: {{^}}[[HEADER:[a-z]+]]:
; CHECK: @__tripod_ballot(
; CHECK-NOT: ret
; CHECK: call void @tripod.reconverge()
; CHECK: br i1 {{.*}}label %[[HEADER]]
define i64 @votes() convergent {
  br label %loop
loop:
  %done = call i1 @leaves()
  br i1 %done, label %last, label %next
last:
  %mask = call i64 @__tripod_ballot(i1 true)
  br label %end
next:
  br label %loop
end:
  ret i64 %mask
}

; One atomic has nothing to be kept in order with.
; CHECK-LABEL: @retries(
; CHECK-NOT: reconverge
; CHECK: ret void
define void @retries(ptr %cell) {
  br label %loop
loop:
  %old = atomicrmw xchg ptr %cell, i32 1 monotonic
  %free = icmp eq i32 %old, 0
  br i1 %free, label %end, label %loop
end:
  ret void
}

; CHECK-LABEL: @locks(
; CHECK: {{^}}[[HEADER:[a-z]+]]:
; CHECK: store volatile i32 0
; CHECK-NOT: ret
; CHECK: br i1 {{.*}}label %[[HEADER]]
define void @locks(ptr %cell) {
  br label %loop
loop:
  %old = atomicrmw xchg ptr %cell, i32 1 monotonic
  %free = icmp eq i32 %old, 0
  br i1 %free, label %held, label %next
held:
  store volatile i32 0, ptr %cell
  br label %end
next:
  br label %loop
end:
  ret void
}
