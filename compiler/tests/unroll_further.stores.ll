; A loop with nine loads and a store is unrolled only twice.
; RUN: sm_90 unroll-further

; CHECK: copy:
; CHECK-COUNT-2: store volatile
; CHECK-NOT: store
; CHECK: br i1
define void @kernel(ptr %data, i64 %n) {
entry:
  br label %copy
copy:
  %i = phi i64 [0, %entry], [%next, %copy]
  %cell = getelementptr float, ptr %data, i64 %i
  load volatile float, ptr %cell
  load volatile float, ptr %cell
  load volatile float, ptr %cell
  load volatile float, ptr %cell
  load volatile float, ptr %cell
  load volatile float, ptr %cell
  load volatile float, ptr %cell
  load volatile float, ptr %cell
  load volatile float, ptr %cell
  store volatile float 0.0, ptr %cell
  %next = add i64 %i, 1
  %copied = icmp eq i64 %next, %n
  br i1 %copied, label %done, label %copy
done:
  ret void
}
