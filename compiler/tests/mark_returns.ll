; A return from the kernel's last call ends the thread, and is marked while its flag is plain.
; RUN: sm_90 mark-returns

declare i32 @__tripod_converged_lanes()

define internal void @body(i1 %leaves, ptr %out) alwaysinline {
  br label %loop
loop:
  br i1 %leaves, label %last, label %waits
last:
  %lanes = call i32 @__tripod_converged_lanes()
  store i32 %lanes, ptr %out
  br label %latch
waits:
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %latch
latch:
  %way = phi i32 [1, %last], [0, %waits]
  switch i32 %way, label %loop [i32 1, label %end]
end:
  ret void
}

; CHECK-LABEL: @kernel(
; CHECK: store i32
; CHECK-NEXT: @tripod.exit()
; CHECK-NOT: call void @tripod.exit()
define void @kernel(i1 %leaves, ptr %out) "tripod-kernel"="1024" {
  call void @body(i1 %leaves, ptr %out)
  ret void
}
