; A callee is told its lanes. Through a pointer, they are those that call the same function.
; RUN: sm_90 reconverge

declare i32 @__tripod_converged_lanes()
declare void @use(i32)

@table = global [2 x ptr] [ptr @votes, ptr @idles]

; CHECK: @votes(i32 [[LANES:%.*]]) {
; CHECK-NEXT: @use(i32 [[LANES]])
define internal void @votes() {
  %lanes = call i32 @__tripod_converged_lanes()
  call void @use(i32 %lanes)
  ret void
}

; CHECK: @idles(i32
define internal void @idles() {
  ret void
}

; CHECK: call void @votes(i32 -1)
; CHECK: [[SAME:%.*]] = call i32 @llvm.nvvm.match.any.sync.i64(i32 -1,
; CHECK: call void %either(i32 [[SAME]])
define void @kernel(ptr %either) "tripod-kernel"="1024" {
  call void @votes()
  call void %either()
  ret void
}
