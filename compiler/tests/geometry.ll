; A block of 4 x 3 threads needs 16 lanes.

; CHECK: 16 lanes in rows of 4
define void @kernel() {
  ret void
}
