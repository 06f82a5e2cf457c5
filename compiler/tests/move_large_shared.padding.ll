; Only a kernel that was compiled for a processor gets room past its shared memory.
; RUN: sm_90 mark-for-padding,move-large-shared

; CHECK: module asm "// Tripod: dynamic shared bytes of for_amd: 128"
; CHECK-NOT: module asm
@word = internal addrspace(3) global i32 undef

define void @for_amd() "tripod-kernel"="1024" "target-cpu"="gfx1030" {
  store i32 1, ptr addrspace(3) @word
  ret void
}

define void @for_none() "tripod-kernel"="1024" {
  store i32 2, ptr addrspace(3) @word
  ret void
}
