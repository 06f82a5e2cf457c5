; Eight iterations of a walk along a row read one structure. The others are left to a short loop.
; RUN: x86-64-v4 normalize-control-flow,unroll-walks,group-accesses

declare i32 @tripod.cpu.column()
@rows = external global [32 x [1024 x float]]
@length = external global i64
@out = external global float

; CHECK-LABEL: define void @kernel(
; CHECK: load <8 x i32>
; CHECK-NOT: load float
; CHECK-COUNT-8: fadd float
; CHECK: load float
define void @kernel() {
entry:
  %column = call i32 @tripod.cpu.column()
  %lane = zext i32 %column to i64
  %length = load i64, ptr @length
  br label %walk
walk:
  %k = phi i64 [0, %entry], [%next, %walk]
  %sum = phi float [0.0, %entry], [%total, %walk]
  %at = getelementptr [1024 x float], ptr @rows, i64 %lane, i64 %k
  %own = load float, ptr %at
  %total = fadd float %sum, %own
  %next = add nuw i64 %k, 1
  %more = icmp ult i64 %next, %length
  br i1 %more, label %walk, label %done
done:
  store float %total, ptr @out
  ret void
}
