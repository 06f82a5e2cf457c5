; A vector's conversion is repeated, and the result is 0.
; RUN: opencl expand-printf

@format = constant [17 x i8] c"%3v2hlf %%%v2hhd\00"
declare i32 @printf(ptr, ...)

; CHECK: c"%3f,%3f %%%hhd,%hhd\00"
; CHECK: @printf(ptr {{.*}}, double 1.000000e+00, double 2.000000e+00, i32 3, i32 255)
; CHECK-NEXT: ret i32 0
define i32 @kernel() {
  %count = call i32 (ptr, ...) @printf(ptr @format, <2 x float> <float 1.0, float 2.0>, <2 x i8> <i8 3, i8 -1>)
  ret i32 %count
}
