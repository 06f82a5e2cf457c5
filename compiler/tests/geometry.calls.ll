; A function of another unit takes whole warps.

; CHECK: 32 lanes in rows of 4
define void @kernel(ptr %function) {
  call void %function()
  ret void
}
