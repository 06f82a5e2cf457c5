; A kernel that never suspends is a loop over the block's two warps.
; RUN: --block=16,4,1 x86-64-v4 entry

; CHECK: @__tripod_kernel = constant {{.*}} { i32 0, i32 0, i32 0, i32 0, ptr @kernel }
; CHECK: define internal void @kernel(ptr
; CHECK: [[WARP:%.*]] = phi i32
; CHECK: call void @0(ptr {{.*}}, i32 [[WARP]], i32
; CHECK: icmp eq i32 {{.*}}, 2
define void @kernel(ptr %warp, ptr %block, i32 %index, i32 %mask) {
  ret void
}
