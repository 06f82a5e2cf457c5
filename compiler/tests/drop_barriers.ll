; In a block of one warp a barrier keeps two stores apart, and then goes.
; RUN: --block=32,1,1 x86-64-v4 group-accesses,drop-barriers

declare void @__tripod_barrier()

; CHECK: store i32 1
; CHECK-NEXT: store i32 2
define void @kernel(ptr %first) {
  %second = getelementptr i32, ptr %first, i64 1
  store i32 1, ptr %first
  call void @__tripod_barrier()
  store i32 2, ptr %second
  ret void
}
