; A thread checks the bounds of a local array itself, before the optimiser can drop an overrun.
; RUN: --observed=1 x86-64-v4 observe-locals

; CHECK-LABEL: @any_index(
; CHECK: [[OVER:%.*]] = icmp uge i64 [[OFFSET:%.*]], 29
; CHECK: br i1 [[OVER]]
; CHECK: call void @tripod.cpu.observe(ptr @site{{.*}}, i64 [[OFFSET]])
; CHECK: load i32, ptr %cell
define i32 @any_index(i64 %i) {
  %table = alloca [8 x i32]
  %cell = getelementptr i32, ptr %table, i64 %i
  %value = load i32, ptr %cell
  ret i32 %value
}

; CHECK-LABEL: @constant_overrun(
; CHECK: call void @tripod.cpu.observe(ptr @site{{.*}}, i64 32)
; CHECK: store i32 1, ptr %cell
define void @constant_overrun() {
  %table = alloca [8 x i32]
  %cell = getelementptr i32, ptr %table, i64 8
  store i32 1, ptr %cell
  ret void
}

; CHECK-LABEL: @small_index(
; CHECK-NOT: observe
; CHECK: ret i32
define i32 @small_index(i64 %i) {
  %table = alloca [8 x i32]
  %small = and i64 %i, 7
  %cell = getelementptr i32, ptr %table, i64 %small
  %value = load i32, ptr %cell
  ret i32 %value
}
