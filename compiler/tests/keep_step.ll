; Lanes meet between a store and a load of another lane's cell, unless the block's barrier is there.
; RUN: sm_90 keep-step

@cells = internal addrspace(3) global [64 x i32] undef

; CHECK-LABEL: @hands_over(
; CHECK: store i32 1
; CHECK: meet:
; CHECK-NEXT: @llvm.nvvm.activemask
; CHECK-NEXT: @llvm.nvvm.bar.warp.sync
; CHECK-NOT: @llvm.nvvm.bar.warp.sync
; CHECK: ret void
define void @hands_over(i1 %writes, i1 %reads, i32 %lane) {
  %own = getelementptr i32, ptr addrspace(3) @cells, i32 %lane
  %next = getelementptr i32, ptr addrspace(3) %own, i32 1
  br i1 %writes, label %write, label %meet
write:
  store i32 1, ptr addrspace(3) %own
  br label %meet
meet:
  br i1 %reads, label %read, label %end
read:
  load i32, ptr addrspace(3) %next
  br label %end
end:
  ret void
}

; CHECK-LABEL: @waits(
; CHECK-NOT: call void @llvm.nvvm.bar.warp.sync
define void @waits(i32 %lane) {
  %own = getelementptr i32, ptr addrspace(3) @cells, i32 %lane
  store i32 1, ptr addrspace(3) %own
  load i32, ptr addrspace(3) %own
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  load i32, ptr addrspace(3) @cells
  ret void
}
