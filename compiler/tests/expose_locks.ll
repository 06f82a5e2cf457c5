; A small function with an atomic may be inlined, since the module has a warp function.
; RUN: sm_90 expose-locks

declare i64 @__tripod_ballot(i1)

; CHECK: define void @unlock(ptr %lock) {
define void @unlock(ptr %lock) noinline {
  store volatile i32 0, ptr %lock
  ret void
}

; CHECK: define void @votes() #
define void @votes() noinline {
  call i64 @__tripod_ballot(i1 true)
  ret void
}
