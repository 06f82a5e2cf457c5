; A loop yields only if it may be waiting for memory to change.
; RUN: x86-64-v4 insert-yields

; CHECK-LABEL: @polls(
; CHECK: call void @tripod.cpu.yield(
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
; CHECK-NOT: call void @tripod.cpu.yield(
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

; An update that is retried waits for nobody.
; CHECK-LABEL: @retries(
; CHECK-NOT: call void @tripod.cpu.yield(
define void @retries(ptr %cell) {
entry:
  br label %loop
loop:
  %expected = phi i32 [0, %entry], [%seen, %loop]
  %next = mul i32 %expected, 3
  %result = cmpxchg ptr %cell, i32 %expected, i32 %next monotonic monotonic
  %seen = extractvalue { i32, i1 } %result, 0
  %again = icmp ne i32 %seen, %expected
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @locks(
; CHECK: call void @tripod.cpu.yield(
define void @locks(ptr %cell) {
entry:
  br label %loop
loop:
  %result = cmpxchg ptr %cell, i32 0, i32 1 monotonic monotonic
  %taken = extractvalue { i32, i1 } %result, 1
  br i1 %taken, label %done, label %loop
done:
  ret void
}

; CHECK-LABEL: @awaits_a_value(
; CHECK: call void @tripod.cpu.yield(
define void @awaits_a_value(ptr %cell) {
entry:
  br label %loop
loop:
  %expected = phi i32 [0, %entry], [%seen, %loop]
  %result = cmpxchg ptr %cell, i32 %expected, i32 %expected monotonic monotonic
  %seen = extractvalue { i32, i1 } %result, 0
  %again = icmp ne i32 %seen, 7
  br i1 %again, label %loop, label %done
done:
  ret void
}
