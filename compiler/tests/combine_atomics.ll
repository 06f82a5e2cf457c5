; Unused additions of floats are combined, unless each lane is likely to have its own cell.
; RUN: sm_90 combine-atomics

; CHECK: [[ADDS:%.*]] = call i1 @__tripod_combine_float(ptr %cells, ptr {{%.*}}, i1 true, i1 true)
; CHECK: br i1 [[ADDS]]
; CHECK: call i1 @__tripod_combine_double(ptr %any, ptr {{%.*}}, i1 false, i1 true)
; CHECK-NOT: call i1
; CHECK: ret void
define void @kernel(ptr %cells) "tripod-kernel"="1024" {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %index = zext i32 %thread to i64
  %own = getelementptr float, ptr %cells, i64 %index
  %any = load ptr, ptr %own
  atomicrmw fadd ptr %cells, float 1.0 monotonic
  atomicrmw fadd ptr %any, double 1.0 monotonic
  atomicrmw fadd ptr %own, float 1.0 monotonic
  %lane = and i64 %index, 31
  %column = getelementptr float, ptr %cells, i64 %lane
  atomicrmw fadd ptr %column, float 1.0 monotonic
  atomicrmw volatile fadd ptr %cells, float 1.0 monotonic
  atomicrmw fadd ptr %cells, float 1.0 release
  %used = atomicrmw fadd ptr %cells, float 1.0 monotonic
  store float %used, ptr %own
  ret void
}
