; A value is loaded again after a barrier, but not after a store through another pointer.
; RUN: x86-64-v4 fence-restrict,function(gvn)

declare void @__tripod_barrier()

; CHECK-LABEL: @kernel(
; CHECK: store i32 1, ptr %out
; CHECK-NEXT: store i32 1, ptr %a
; CHECK-NEXT: store i32 2, ptr %b
; CHECK-NEXT: store volatile i32 1, ptr %out
; CHECK-NEXT: @__tripod_barrier()
; CHECK-NEXT: load i32, ptr %a
define void @kernel(ptr noalias %a, ptr noalias %b, ptr %out) "tripod-kernel"="1024" {
  store i32 1, ptr %out
  store i32 1, ptr %a
  store i32 2, ptr %b
  %before = load i32, ptr %a
  store volatile i32 %before, ptr %out
  call void @__tripod_barrier()
  %after = load i32, ptr %a
  store volatile i32 %after, ptr %out
  ret void
}

; CHECK: define void @waits(ptr %a)
define void @waits(ptr noalias %a) {
  fence seq_cst
  ret void
}

; CHECK: define void @calls(ptr %a)
define void @calls(ptr noalias %a) {
  call void @waits(ptr %a)
  ret void
}

; CHECK: define void @alone(ptr noalias %a)
define void @alone(ptr noalias %a) {
  ret void
}
