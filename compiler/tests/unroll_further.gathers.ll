; A loop whose addresses come from loads is left to ptxas.
; RUN: sm_90 unroll-further

; CHECK: load float
; CHECK-NOT: load float
define float @kernel(ptr %indices, ptr %values, i64 %n) {
entry:
  br label %add
add:
  %i = phi i64 [0, %entry], [%next, %add]
  %sum = phi float [0.0, %entry], [%more, %add]
  %place = getelementptr i32, ptr %indices, i64 %i
  %index = load i32, ptr %place
  %cell = getelementptr float, ptr %values, i32 %index
  %value = load float, ptr %cell
  %more = fadd float %sum, %value
  %next = add i64 %i, 1
  %added = icmp eq i64 %next, %n
  br i1 %added, label %done, label %add
done:
  ret float %more
}
