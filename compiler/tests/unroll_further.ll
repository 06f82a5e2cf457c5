; A private array goes, though its loop has a call. A tiny loop that loads is unrolled by 16, and
; the 15 iterations that may be left are straight code.
; RUN: sm_90 unroll-further

declare float @work(i64)

; CHECK-NOT: alloca
; CHECK-COUNT-3: call float @work(i64 {{[012]}})
; CHECK: sum:
; CHECK-COUNT-16: load float
; CHECK-NOT: load float
; CHECK: br i1
; CHECK-COUNT-15: load float
; CHECK-NOT: load float
define float @kernel(ptr %data, i64 %n) {
entry:
  %own = alloca [3 x float]
  br label %fill
fill:
  %i = phi i64 [0, %entry], [%i.next, %fill]
  %value = call float @work(i64 %i)
  %cell = getelementptr float, ptr %own, i64 %i
  store float %value, ptr %cell
  %i.next = add i64 %i, 1
  %filled = icmp eq i64 %i.next, 3
  br i1 %filled, label %between, label %fill
between:
  %first = load float, ptr %own
  br label %sum
sum:
  %j = phi i64 [0, %between], [%j.next, %sum]
  %total = phi float [%first, %between], [%total.next, %sum]
  %from = getelementptr float, ptr %data, i64 %j
  %term = load float, ptr %from
  %total.next = fadd float %total, %term
  %j.next = add i64 %j, 1
  %summed = icmp eq i64 %j.next, %n
  br i1 %summed, label %done, label %sum
done:
  ret float %total.next
}
