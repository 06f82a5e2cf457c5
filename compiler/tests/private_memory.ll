; An array whose accesses are in view is interleaved. One that escapes is not.
; RUN: x86-64-v4 private-memory

declare void @use(ptr)

; CHECK: [[SEEN:%.*]] = alloca [1280 x i8], align 64
; CHECK: mul i64 {{.*}}, 4
; CHECK: [[ESCAPES:%.*]] = alloca [1280 x i8], align 64
; CHECK: [[START:%.*]] = mul i64 {{.*}}, 40
; CHECK: [[OWN:%.*]] = getelementptr i8, ptr [[ESCAPES]], i64 [[START]]
; CHECK: mul i64 {{.*}}, 32
; CHECK: store i32 1
; CHECK: call void @use(ptr [[OWN]])
define void @kernel(i64 %i) {
  %seen = alloca [10 x i32]
  %escapes = alloca [10 x i32]
  %element = getelementptr i32, ptr %seen, i64 %i
  store i32 1, ptr %element
  call void @use(ptr %escapes)
  ret void
}
