; The array that is updated gets one pointer. The one that is only read keeps its index.
; RUN: sm_90 step-pointers

; CHECK: loop:
; CHECK-NEXT: [[POINTER:%.*]] = phi ptr [ %{{.*}}, %entry ], [ [[NEXT:%.*]], %loop ]
; CHECK: load float, ptr %from
; CHECK: [[BEFORE:%.*]] = getelementptr i8, ptr [[POINTER]], i64 -4
; CHECK-NEXT: load float, ptr [[BEFORE]]
; CHECK: [[NEXT]] = getelementptr i8, ptr [[POINTER]], i64 4
define void @kernel(ptr %data, ptr %terms, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %loop]
  %next = add i64 %i, 1
  %from = getelementptr float, ptr %terms, i64 %i
  %term = load float, ptr %from
  %earlier = getelementptr float, ptr %data, i64 %i
  %old = load float, ptr %earlier
  %sum = fadd float %old, %term
  %later = getelementptr float, ptr %data, i64 %next
  store float %sum, ptr %later
  %ended = icmp eq i64 %next, %n
  br i1 %ended, label %done, label %loop
done:
  ret void
}
