; A sum of floats would round differently in another order.
; RUN: --block=64,1,1 x86-64-v4 expand-coordinates,normalize-control-flow,block-axis

declare i32 @__tripod_block_id(i32) memory(none)

@matrix = external global [4096 x float]
@sum = external global float

; CHECK: block axis: 0
define void @kernel() "tripod-kernel"="1024" {
  %x = call i32 @__tripod_block_id(i32 0)
  %y = call i32 @__tripod_block_id(i32 1)
  %at = getelementptr [4096 x float], ptr @matrix, i32 %x, i32 %y
  %a = load float, ptr %at
  %old = atomicrmw fadd ptr @sum, float %a monotonic
  ret void
}
