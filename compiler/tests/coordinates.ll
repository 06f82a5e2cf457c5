; In blocks of 16 x 4, the size and z are constants, and y does not depend on the column.
; RUN: --block=16,4,1 x86-64-v4 specialize-coordinates,expand-coordinates

declare i32 @__tripod_thread_id(i32)
declare i32 @__tripod_block_size(i32)

; CHECK-LABEL: @y(
; CHECK-NOT: tripod.cpu.column
; CHECK: call range(i32 0, 2) i32 @tripod.cpu.row()
; CHECK-NOT: tripod.cpu.column
; CHECK: udiv i32 {{.*}}, 16
define i32 @y() {
  %y = call i32 @__tripod_thread_id(i32 1)
  ret i32 %y
}

; CHECK-LABEL: @x(
; CHECK: [[COLUMN:%.*]] = call range(i32 0, 16) i32 @tripod.cpu.column()
; CHECK-NEXT: add i32 {{.*}}, [[COLUMN]]
define i32 @x() {
  %x = call i32 @__tripod_thread_id(i32 0)
  ret i32 %x
}

; CHECK-LABEL: @constants(
; CHECK-NEXT: add i32 0, 4
define i32 @constants() {
  %z = call i32 @__tripod_thread_id(i32 2)
  %height = call i32 @__tripod_block_size(i32 1)
  %sum = add i32 %z, %height
  ret i32 %sum
}
