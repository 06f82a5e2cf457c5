; Each access that might go wrong is reported first.
; RUN: --observed=1 x86-64-v4 observe-accesses

@table = internal global [8 x i32] zeroinitializer

; Not if all four bytes are in a range that is known to be valid.
; CHECK-LABEL: @through_a_pointer(
; CHECK: [[END:%.*]] = call i64 @llvm.usub.sat.i64(i64 {{.*}}, i64 3)
; CHECK: [[OUTSIDE:%.*]] = icmp uge i64 {{.*}}, [[END]]
; CHECK: br i1 [[OUTSIDE]]
; CHECK: call void @tripod.cpu.observe(ptr @site
; CHECK: [[SHIFT:%.*]] = shl i64 {{.*}}, 40
; CHECK: [[CONTENTS:%.*]] = getelementptr i8, ptr %cell, i64 [[SHIFT]]
; CHECK: load i32, ptr [[CONTENTS]]
define i32 @through_a_pointer(ptr %cell) "tripod-kernel"="1024" {
  %value = load i32, ptr %cell
  ret i32 %value
}

; This may be to shared memory, and race.
; CHECK-LABEL: @any_store(
; CHECK-NOT: br
; CHECK: call void @tripod.cpu.observe(ptr @site
; CHECK: [[SHIFT:%.*]] = shl i64 {{.*}}, 40
; CHECK: [[CONTENTS:%.*]] = getelementptr i8, ptr %cell, i64 [[SHIFT]]
; CHECK: store i32 1, ptr [[CONTENTS]]
define void @any_store(ptr %cell) {
  store i32 1, ptr %cell
  ret void
}

; The kernel itself checks a variable's bounds, and reports only an overrun.
; CHECK-LABEL: @any_index(
; CHECK: [[OVER:%.*]] = icmp uge i64 [[OFFSET:%.*]], 29
; CHECK: br i1 [[OVER]]
; CHECK: call void @tripod.cpu.observe(ptr @site{{.*}}, i64 [[OFFSET]])
; CHECK: load i32, ptr %cell
define i32 @any_index(i64 %i) {
  %cell = getelementptr i32, ptr @table, i64 %i
  %value = load i32, ptr %cell
  ret i32 %value
}

; CHECK-LABEL: @small_index(
; CHECK-NOT: observe
; CHECK: ret i32
define i32 @small_index(i64 %i) {
  %small = and i64 %i, 7
  %cell = getelementptr i32, ptr @table, i64 %small
  %value = load i32, ptr %cell
  ret i32 %value
}
