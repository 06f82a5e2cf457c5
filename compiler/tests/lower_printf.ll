; The values go into a structure.
; RUN: sm_90 lower-printf

declare i32 @printf(ptr, ...)

; CHECK: [[VALUES:%.*]] = alloca [2 x i64], align 8
; CHECK: store i32 1,
; CHECK: store double 2.0
; CHECK: [[COUNT:%.*]] = call i32 @__tripod_print(ptr %format, ptr [[VALUES]], i32 2, i1 true)
; CHECK-NEXT: ret i32 [[COUNT]]
define i32 @kernel(ptr %format) {
  %count = call i32 (ptr, ...) @printf(ptr %format, i32 1, double 2.0)
  ret i32 %count
}
