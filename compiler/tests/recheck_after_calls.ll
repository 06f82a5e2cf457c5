; Only a call that polls may part the warp.
; RUN: sm_90 recheck-after-calls

define void @polls(ptr %flag) {
  br label %spin
spin:
  %is_set = load volatile i1, ptr %flag
  br i1 %is_set, label %end, label %spin
end:
  ret void
}

define void @idles() {
  ret void
}

; CHECK: call void @idles()
; CHECK-NEXT: call void @polls(
; CHECK-NEXT: asm {{.*}} bra AGAIN
define void @kernel(ptr %flag) "tripod-kernel"="1024" {
  call void @idles()
  call void @polls(ptr %flag)
  call void @llvm.nvvm.barrier.cta.sync.all(i32 0)
  ret void
}
