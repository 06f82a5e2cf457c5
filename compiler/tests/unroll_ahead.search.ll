; A test that reads memory cannot run early.
; RUN: sm_90 unroll-ahead

; CHECK-NOT: unrolled:
define void @kernel(ptr %data, i32 %step) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %from = getelementptr i32, ptr %data, i32 %i
  %value = load i32, ptr %from
  %next = add i32 %i, %step
  %stays = icmp ne i32 %value, 0
  br i1 %stays, label %loop, label %done
done:
  ret void
}
