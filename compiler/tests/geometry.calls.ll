; A function of another unit takes whole warps.
; RUN: --block=4,3,1 x86-64-v4 short-vectors

; CHECK: 32 lanes in rows of 4
define void @kernel(ptr %function) {
  call void %function()
  ret void
}
