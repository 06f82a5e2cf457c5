; A tiny loop that keeps its sum in memory is unrolled only by 4.
; RUN: sm_90 unroll-further

; CHECK: sum:
; CHECK-COUNT-4: load float
; CHECK-NOT: load float
; CHECK: br i1
define void @kernel(ptr %data, ptr %out, i64 %n) {
entry:
  br label %sum
sum:
  %i = phi i64 [0, %entry], [%next, %sum]
  %total = phi float [0.0, %entry], [%total.next, %sum]
  %from = getelementptr float, ptr %data, i64 %i
  %term = load float, ptr %from
  %total.next = fadd float %total, %term
  store float %total.next, ptr %out
  %next = add i64 %i, 1
  %summed = icmp eq i64 %next, %n
  br i1 %summed, label %done, label %sum
done:
  ret void
}
