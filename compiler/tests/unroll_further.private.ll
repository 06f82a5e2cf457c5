; A loop of unknown length over a private array is unrolled like any other.
; RUN: sm_90 unroll-further

; CHECK: sum:
; CHECK-COUNT-16: load volatile float
; CHECK-NOT: load
; CHECK: br i1
define void @kernel(ptr %a, ptr %b, ptr %c, i64 %n) {
entry:
  %own = alloca [80 x float]
  br label %sum
sum:
  %i = phi i64 [0, %entry], [%next, %sum]
  %in.a = getelementptr float, ptr %a, i64 %i
  %in.b = getelementptr float, ptr %b, i64 %i
  %in.c = getelementptr float, ptr %c, i64 %i
  %in.own = getelementptr float, ptr %own, i64 %i
  load volatile float, ptr %in.a
  load volatile float, ptr %in.b
  load volatile float, ptr %in.c
  load volatile float, ptr %in.own
  %next = add i64 %i, 1
  %summed = icmp eq i64 %next, %n
  br i1 %summed, label %done, label %sum
done:
  ret void
}
