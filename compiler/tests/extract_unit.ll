; Only the kernel and what it needs stay.
; RUN: x86-64-v4 extract-unit

; CHECK-NOT: @unused
; CHECK: @used = internal constant
; CHECK-NOT: @unused
@unused = constant i32 1
@used = constant i32 2

; CHECK: define internal i32 @helper
define linkonce_odr i32 @helper() {
  %v = load i32, ptr @used
  ret i32 %v
}

; CHECK: define void @kernel
define linkonce_odr void @kernel() #0 {
  call i32 @helper()
  ret void
}

; CHECK-NOT: @another
define void @another() #0 {
  store i32 0, ptr @unused
  ret void
}

attributes #0 = { "tripod-kernel"="1024" }
