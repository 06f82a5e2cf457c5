; `while (value > old && !compare_exchange(cell, &old, value))` is a retry loop.
; RUN: x86-64-v4 normalize-control-flow,insert-yields,serialize-loops

declare i32 @tripod.cpu.column() memory(none)

; CHECK-LABEL: define void @retries(
; CHECK-NOT: yield
; CHECK: call {{.*}} @serial(
define void @retries(ptr %cell) {
entry:
  %value = call i32 @tripod.cpu.column()
  br label %loop
loop:
  %old = phi i32 [0, %entry], [%next, %latch]
  %improves = icmp sgt i32 %value, %old
  br i1 %improves, label %swap, label %latch
swap:
  %result = cmpxchg ptr %cell, i32 %old, i32 %value monotonic monotonic
  %seen = extractvalue { i32, i1 } %result, 0
  %swapped = extractvalue { i32, i1 } %result, 1
  %kept = select i1 %swapped, i32 %old, i32 %seen
  %failed = xor i1 %swapped, true
  br label %latch
latch:
  %next = phi i32 [%kept, %swap], [%old, %loop]
  %again = phi i1 [%failed, %swap], [false, %loop]
  br i1 %again, label %loop, label %done
done:
  ret void
}

; This one also repeats without a swap.
; CHECK-LABEL: define void @waits(
; CHECK: cmpxchg
; CHECK: call {{.*}}yield
define void @waits(ptr %cell) {
entry:
  %value = call i32 @tripod.cpu.column()
  br label %loop
loop:
  %old = phi i32 [0, %entry], [%next, %latch]
  %improves = icmp sgt i32 %value, %old
  br i1 %improves, label %swap, label %latch
swap:
  %result = cmpxchg ptr %cell, i32 %old, i32 %value monotonic monotonic
  %seen = extractvalue { i32, i1 } %result, 0
  %swapped = extractvalue { i32, i1 } %result, 1
  %failed = xor i1 %swapped, true
  br label %latch
latch:
  %next = phi i32 [%seen, %swap], [%old, %loop]
  %again = phi i1 [%failed, %swap], [true, %loop]
  br i1 %again, label %loop, label %done
done:
  ret void
}

; This one expects the same value after a failure, as a lock does.
; CHECK-LABEL: define void @locks(
; CHECK: cmpxchg
; CHECK: call {{.*}}yield
define void @locks(ptr %cell) {
entry:
  %value = call i32 @tripod.cpu.column()
  br label %loop
loop:
  %old = phi i32 [0, %entry], [%next, %loop]
  %result = cmpxchg ptr %cell, i32 %old, i32 %value monotonic monotonic
  %seen = extractvalue { i32, i1 } %result, 0
  %swapped = extractvalue { i32, i1 } %result, 1
  %next = select i1 %swapped, i32 %seen, i32 %old
  br i1 %swapped, label %done, label %loop
done:
  ret void
}
