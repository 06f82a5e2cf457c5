; A private array goes, though its loop reaches it through a phi and has a call.
; RUN: sm_90 unroll-further

declare float @work(i64)

; CHECK-NOT: alloca
; CHECK: [[FIRST:%.*]] = call float @work
; CHECK: ret float [[FIRST]]
define float @kernel() {
entry:
  %own = alloca [2 x float]
  %second = getelementptr float, ptr %own, i64 1
  br label %fill
fill:
  %again = phi i1 [true, %entry], [false, %fill]
  %cell = phi ptr [%own, %entry], [%second, %fill]
  %value = call float @work(i64 0)
  store float %value, ptr %cell
  br i1 %again, label %fill, label %done
done:
  %first = load float, ptr %own
  ret float %first
}
