; A barrier reports who came. Where some threads may pass it by, so does the place where they join.
; RUN: --observed=1 x86-64-v4 observe-sync-points

declare void @__tripod_barrier()

; CHECK-LABEL: @for_some(
; CHECK: wait:
; CHECK-NEXT: call void @tripod.cpu.observe(
; CHECK-NEXT: call void @__tripod_barrier()
; CHECK: join:
; CHECK-NEXT: call void @tripod.cpu.observe(
define void @for_some(i1 %waits, ptr %cell) {
entry:
  br i1 %waits, label %wait, label %join
wait:
  call void @__tripod_barrier()
  br label %join
join:
  store i32 1, ptr %cell
  ret void
}

; CHECK-LABEL: @for_all(
; CHECK: call void @tripod.cpu.observe(
; CHECK-NEXT: call void @__tripod_barrier()
; CHECK-NOT: observe
; CHECK: ret void
define void @for_all(ptr %cell) {
entry:
  call void @__tripod_barrier()
  br label %after
after:
  store i32 1, ptr %cell
  ret void
}
