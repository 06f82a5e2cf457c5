; Which of a thread's accesses become one.
; RUN: x86-64-v4 group-accesses

declare i32 @tripod.cpu.column()
@in = external global [4096 x float]
@out = external global [4096 x float]

; CHECK-LABEL: define void @kernel(
define void @kernel(i32 %any) {
  %lane = call i32 @tripod.cpu.column()
  br label %pair

; Two floats are one word, whatever their order.
; CHECK: pair:
; CHECK: [[WORD:%.*]] = load i64, {{.*}}align 4
; CHECK-NOT: load
; CHECK: lshr i64 [[WORD]], 32
; CHECK-NOT: load
pair:
  %even = shl nsw i32 %lane, 1
  %odd = add nsw i32 %even, 1
  %even.wide = sext i32 %even to i64
  %odd.wide = sext i32 %odd to i64
  %y.at = getelementptr float, ptr @in, i64 %odd.wide
  %y = load float, ptr %y.at
  %x.at = getelementptr float, ptr @in, i64 %even.wide
  %x = load float, ptr %x.at
  br label %structure

; CHECK: structure:
; CHECK-NOT: store float
; CHECK: store <4 x i32>
; CHECK-NOT: store float
structure:
  %to = getelementptr [4 x float], ptr @out, i32 %any
  store float %x, ptr %to
  %to.1 = getelementptr i8, ptr %to, i64 4
  store float %y, ptr %to.1
  %to.2 = getelementptr i8, ptr %to, i64 8
  store float %y, ptr %to.2
  %to.3 = getelementptr i8, ptr %to, i64 12
  store float %x, ptr %to.3
  br label %stencil

; Each of these is a whole vector already.
; CHECK: stencil:
; CHECK: %left = load float
; CHECK: %right = load float
stencil:
  %left.at = getelementptr float, ptr @in, i32 %lane
  %left = load float, ptr %left.at
  %right.at = getelementptr float, ptr %left.at, i64 1
  %right = load float, ptr %right.at
  br label %five

; Structures of any length lie side by side. A load may leave members out.
; CHECK: five:
; CHECK: load <2 x i32>
; CHECK: store <5 x i32>
five:
  %own = getelementptr [5 x float], ptr @in, i32 %lane
  %own.1 = getelementptr i8, ptr %own, i64 4
  %own.2 = getelementptr i8, ptr %own, i64 8
  %own.3 = getelementptr i8, ptr %own, i64 12
  %own.4 = getelementptr i8, ptr %own, i64 16
  %second = load float, ptr %own.1
  %third = load float, ptr %own.2
  store float %second, ptr %own
  store float %third, ptr %own.1
  store float %second, ptr %own.2
  store float %third, ptr %own.3
  store float %second, ptr %own.4
  br label %wraps

; CHECK: wraps:
; CHECK: %before = load float
; CHECK: %after = load float
wraps:
  %next = add i32 %any, 1
  %before.at = getelementptr float, ptr @in, i32 %any
  %before = load float, ptr %before.at
  %after.at = getelementptr float, ptr @in, i32 %next
  %after = load float, ptr %after.at
  br label %parted

; CHECK: parted:
; CHECK: %old = load float
; CHECK: %new = load float
parted:
  %old = load float, ptr %to
  store float %old, ptr %before.at
  %new = load float, ptr %to.1
  ret void
}
