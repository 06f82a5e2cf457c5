; Threads that meet keep their warps.
; RUN: --block=32,8,1 x86-64-v4 note-shared-memory,lane-axis

declare i32 @__tripod_thread_id(i32) memory(none)
declare void @__tripod_barrier()

@matrix = external global [64 x [64 x float]]

; CHECK: blocks of 32 x 8 x 1, 32 lanes in rows of 32
; CHECK: %x = call i32 @__tripod_thread_id(i32 0)
; CHECK: %y = call i32 @__tripod_thread_id(i32 1)
define void @kernel() "tripod-kernel"="1024" {
  %x = call i32 @__tripod_thread_id(i32 0)
  %y = call i32 @__tripod_thread_id(i32 1)
  %i = zext i32 %x to i64
  %j = zext i32 %y to i64
  %at = getelementptr [64 x float], ptr @matrix, i64 %i, i64 %j
  store float 1.0, ptr %at
  call void @__tripod_barrier()
  ret void
}
