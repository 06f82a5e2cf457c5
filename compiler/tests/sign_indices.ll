; Only a signed sum that is known not to be negative gets its sign back.
; RUN: sm_90 sign-indices

; CHECK: sext i32 %before to i64
; CHECK: zext i32 %before to i64
; CHECK: zext nneg i32 %after to i64
define void @kernel(i32 %i) {
  %before = add nsw i32 %i, -1
  %a = zext nneg i32 %before to i64
  %b = zext i32 %before to i64
  %after = add nuw nsw i32 %i, 1
  %c = zext nneg i32 %after to i64
  ret void
}
