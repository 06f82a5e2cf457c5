; A load joins an earlier one of its structure, if no lane's store in between can reach it.
; RUN: x86-64-v4 hoist-loads

declare i32 @tripod.cpu.column()

; CHECK-LABEL: @members(
; CHECK: %x = load
; CHECK: %y = load
; CHECK: store
define void @members(ptr %p) "tripod-kernel"="1024" {
  %lane = call i32 @tripod.cpu.column()
  %x.at = getelementptr [3 x float], ptr %p, i32 %lane
  %x = load float, ptr %x.at
  store float 0.0, ptr %x.at
  %y.at = getelementptr i8, ptr %x.at, i64 4
  %y = load float, ptr %y.at
  ret void
}

; The second load reads what the next lane has stored.
; CHECK-LABEL: @neighbour(
; CHECK: store
; CHECK: %y = load
define void @neighbour(ptr %p) "tripod-kernel"="1024" {
  %lane = call i32 @tripod.cpu.column()
  %x.at = getelementptr [3 x float], ptr %p, i32 %lane
  %x = load float, ptr %x.at
  store float 0.0, ptr %x.at
  %y.at = getelementptr i8, ptr %x.at, i64 12
  %y = load float, ptr %y.at
  ret void
}

; The first store is to another allocation, and the second may not be.
; CHECK-LABEL: @allocations(
; CHECK: %x = load
; CHECK: %y = load
; CHECK-COUNT-2: store
; CHECK: %z = load
define void @allocations(ptr %p, ptr %q) "tripod-kernel"="1024" {
  %lane = call i32 @tripod.cpu.column()
  %x.at = getelementptr [3 x float], ptr %p, i32 %lane
  %x = load float, ptr %x.at, !alias.scope !{!1}
  store float %x, ptr %q, !alias.scope !{!2}
  %y.at = getelementptr i8, ptr %x.at, i64 4
  %y = load float, ptr %y.at, !alias.scope !{!1}
  store float %y, ptr %q, !alias.scope !{!1, !2}
  %z.at = getelementptr i8, ptr %x.at, i64 8
  %z = load float, ptr %z.at, !alias.scope !{!1}
  ret void
}

!0 = !{!"allocations"}
!1 = !{!"1", !0}
!2 = !{!"2", !0}
