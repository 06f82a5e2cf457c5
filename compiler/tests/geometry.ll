; A block of 4 x 3 threads needs 16 lanes.
; RUN: --block=4,3,1 x86-64-v4 short-vectors

; CHECK: 16 lanes in rows of 4
define void @kernel() {
  ret void
}
