; Only an atomic that is certainly in shared memory loses its lock.
; RUN: x86-64-v4 scope-atomics

@bins = global [8 x i32] undef #0
@total = global i32 0

; CHECK: atomicrmw add ptr %bin, i32 1 syncscope("singlethread") monotonic
; CHECK: atomicrmw add ptr %either, i32 1 monotonic
; CHECK: cmpxchg ptr @total, i32 0, i32 1 monotonic
define void @kernel(i64 %i, i1 %which) {
  %bin = getelementptr i32, ptr @bins, i64 %i
  %either = select i1 %which, ptr %bin, ptr @total
  atomicrmw add ptr %bin, i32 1 monotonic
  atomicrmw add ptr %either, i32 1 monotonic
  cmpxchg ptr @total, i32 0, i32 1 syncscope("singlethread") monotonic monotonic
  ret void
}

attributes #0 = { "tripod-shared"="0" }
