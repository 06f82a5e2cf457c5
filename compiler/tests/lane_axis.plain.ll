; Memory runs along x, so nothing changes.

declare i32 @__tripod_thread_id(i32)

@matrix = external global [64 x [64 x float]]

; CHECK: 32 x 8 in rows of 32
; CHECK: %x = call i32 @__tripod_thread_id(i32 0)
; CHECK: %y = call i32 @__tripod_thread_id(i32 1)
define void @kernel() {
  %x = call i32 @__tripod_thread_id(i32 0)
  %y = call i32 @__tripod_thread_id(i32 1)
  %i = zext i32 %x to i64
  %j = zext i32 %y to i64
  %at = getelementptr [64 x float], ptr @matrix, i64 %j, i64 %i
  store float 1.0, ptr %at
  ret void
}
