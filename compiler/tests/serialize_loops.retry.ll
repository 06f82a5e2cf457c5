; Lanes retry a swap in turn, and without a lock in shared memory.
; RUN: x86-64-v4 note-shared-memory,normalize-control-flow,serialize-loops

declare i32 @tripod.cpu.column()
@cell = external global i32

; CHECK-LABEL: define void @kernel(
; CHECK: call {{.*}} @serial(
; CHECK: define internal {{.*}} @serial(
; CHECK-NOT: cmpxchg
; CHECK: load i32, ptr @cell
; CHECK: store i32 {{.*}}, ptr @cell
define void @kernel() {
entry:
  %lane = call i32 @tripod.cpu.column()
  br label %loop
loop:
  %expected = phi i32 [0, %entry], [%seen, %loop]
  %next = add i32 %expected, %lane
  %result = cmpxchg ptr @cell, i32 %expected, i32 %next syncscope("singlethread") monotonic monotonic
  %seen = extractvalue { i32, i1 } %result, 0
  %swapped = extractvalue { i32, i1 } %result, 1
  br i1 %swapped, label %done, label %loop
done:
  ret void
}
