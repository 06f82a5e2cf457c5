; A kernel with more than 48 KiB keeps its variables after the launch's dynamic bytes.
; RUN: sm_90 move-large-shared

; CHECK: module asm "// Tripod: dynamic shared bytes of large: 60032"
; CHECK-NOT: @big =
@big = internal addrspace(3) global [60000 x i8] undef, align 4
@word = internal addrspace(3) global i32 undef

; CHECK-LABEL: @large(
; CHECK: dynamic_smem_size
; CHECK-NOT: @word
define void @large() "tripod-kernel"="1024" {
  store i8 1, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @big, i64 5)
  store i32 1, ptr addrspace(3) @word
  ret void
}

; CHECK-LABEL: @small(
; CHECK-NEXT: store i32 2, ptr addrspace(3) @word
define void @small() "tripod-kernel"="1024" {
  store i32 2, ptr addrspace(3) @word
  ret void
}
