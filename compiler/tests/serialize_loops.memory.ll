; A small table is no gather, so the first loop stays. In the second, each lane walks its own row.
; RUN: x86-64-v4 note-shared-memory,normalize-control-flow,serialize-loops

declare i32 @tripod.cpu.column()
@table = constant [4 x float] [float 1.0, float 2.0, float 4.0, float 8.0]
@keys = external global [4096 x i32]
@rows = external global [32 x [1024 x i32]]
@out = external global i32

; CHECK-LABEL: define void @kernel(
; CHECK: %first = load float
; CHECK: call {{.*}} @serial(
; CHECK: define internal {{.*}} @serial(
; CHECK: %own = load i32
define void @kernel() {
entry:
  %column = call i32 @tripod.cpu.column()
  %lane = zext i32 %column to i64
  br label %lookups
lookups:
  %i = phi i64 [%lane, %entry], [%i.next, %lookups]
  %key.at = getelementptr i32, ptr @keys, i64 %i
  %key = load i32, ptr %key.at
  %low = and i32 %key, 3
  %high = lshr i32 %key, 30
  %first.at = getelementptr float, ptr @table, i32 %low
  %first = load float, ptr %first.at
  %second.at = getelementptr float, ptr @table, i32 %high
  %second = load float, ptr %second.at
  %third.at = getelementptr float, ptr @table, i32 %key
  %third = load float, ptr %third.at
  %two = fadd float %first, %second
  %three = fadd float %two, %third
  store float %three, ptr %key.at
  %i.next = add i64 %i, 32
  %more = icmp ult i64 %i.next, 4096
  br i1 %more, label %lookups, label %walk
walk:
  %k = phi i64 [0, %lookups], [%k.next, %walk]
  %sum = phi i32 [0, %lookups], [%sum.next, %walk]
  %own.at = getelementptr [1024 x i32], ptr @rows, i64 %lane, i64 %k
  %own = load i32, ptr %own.at
  %sum.next = add i32 %sum, %own
  %k.next = add i64 %k, 1
  %further = icmp ult i64 %k.next, 1024
  br i1 %further, label %walk, label %done
done:
  store i32 %sum.next, ptr @out
  ret void
}
