; A loop yields only if it may be waiting for memory to change.

; CHECK-LABEL: @polls(
; CHECK: call void @tripod.cpu.yield()
define void @polls(ptr %flag) {
entry:
  br label %loop
loop:
  %set = load volatile i1, ptr %flag
  br i1 %set, label %done, label %loop
done:
  ret void
}

; CHECK-LABEL: @counts(
; CHECK-NOT: call void @tripod.cpu.yield()
define i32 @counts(ptr %cell, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %old = atomicrmw add ptr %cell, i32 1 monotonic
  %next = add i32 %i, 1
  %again = icmp ne i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i32 %old
}
