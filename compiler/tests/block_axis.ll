; Memory runs along y in two accesses, and along x in one. The weights move along one axis only.
; RUN: --block=64,1,1 x86-64-v4 expand-coordinates,normalize-control-flow,block-axis

declare i32 @__tripod_block_id(i32) memory(none)

@weights = external global [4096 x float]
@matrix = external global [4096 x float]
@other = external global [4096 x float]
@width = external global i32

; CHECK: block axis: 1
define void @kernel() "tripod-kernel"="1024" {
  %x = call i32 @__tripod_block_id(i32 0)
  %y = call i32 @__tripod_block_id(i32 1)
  %width = load i32, ptr @width
  %row = mul i32 %x, %width
  %column = shl i32 %y, 6
  %i = add i32 %row, %column
  %at = getelementptr float, ptr @matrix, i32 %i
  %across = getelementptr [4096 x float], ptr @other, i32 %y, i32 %x
  %weight = getelementptr float, ptr @weights, i32 %x
  %a = load float, ptr %at
  %b = load float, ptr %across
  %w = load float, ptr %weight
  %product = fmul float %b, %w
  %sum = fadd float %a, %product
  store float %sum, ptr %at
  ret void
}
