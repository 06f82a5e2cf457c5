; The lanes that pass the barrier by do their store first. A uniform branch stays as it is.
; RUN: x86-64-v4 order-before-waits

declare i32 @tripod.cpu.column() memory(none)
declare void @__tripod_barrier()

; CHECK-LABEL: @kernel(
; CHECK: join:
; CHECK: br i1 {{.*}}, label %waits, label %end
; CHECK: leaves:
; CHECK-NEXT: store
; CHECK-NOT: label %end
define void @kernel(ptr %cell) "tripod-kernel"="1024" {
  %lane = call i32 @tripod.cpu.column()
  %stays = trunc i32 %lane to i1
  br i1 %stays, label %waits, label %leaves
waits:
  call void @__tripod_barrier()
  br label %end
leaves:
  store i32 1, ptr %cell
  br label %end
end:
  ret void
}

; CHECK-LABEL: @uniform(
; CHECK-NOT: join
define void @uniform(ptr %cell, i1 %stays) "tripod-kernel"="1024" {
  br i1 %stays, label %waits, label %leaves
waits:
  call void @__tripod_barrier()
  br label %end
leaves:
  store i32 1, ptr %cell
  br label %end
end:
  ret void
}
