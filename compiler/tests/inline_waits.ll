; What leads to a lock or a barrier is inlined, also from behind a pointer, since a function votes.
; RUN: sm_90 inline-waits

declare i64 @__tripod_ballot(i1)
declare void @__tripod_barrier()

@table = global ptr @waits

; CHECK: define void @unlock(ptr %lock) #[[INLINE:[0-9]+]]
define void @unlock(ptr %lock) noinline {
  store volatile i32 0, ptr %lock
  ret void
}

; CHECK: define void @waits() #[[INLINE]]
define void @waits() noinline {
  call void @__tripod_barrier()
  ret void
}

; CHECK: define void @votes() #[[APART:[0-9]+]]
define void @votes() noinline {
  call i64 @__tripod_ballot(i1 true)
  ret void
}

; CHECK: icmp eq ptr %function, @waits
; CHECK: call void @waits()
; CHECK: call void %function()
define void @kernel(ptr %lock, ptr %function) "tripod-kernel"="1024" {
  br label %spin
spin:
  %taken = atomicrmw xchg ptr %lock, i32 1 monotonic
  %is_free = icmp eq i32 %taken, 0
  br i1 %is_free, label %end, label %spin
end:
  call void @unlock(ptr %lock)
  call void %function()
  ret void
}
; CHECK-DAG: attributes #[[INLINE]] = { alwaysinline }
; CHECK-DAG: attributes #[[APART]] = { noinline }
