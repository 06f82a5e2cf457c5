; The callee makes the copy.
; RUN: opencl copy-by-value

; CHECK: define void @change(ptr align 4 %pair)
; CHECK-NEXT: [[COPY:%.*]] = alloca [2 x i32], align 4
; CHECK-NEXT: @llvm.memcpy{{.*}}(ptr align 4 [[COPY]], ptr align 4 %pair, i64 8,
; CHECK-NEXT: store i32 1, ptr [[COPY]]
define void @change(ptr byval([2 x i32]) align 4 %pair) {
  store i32 1, ptr %pair
  ret void
}

; CHECK: call void @change(ptr %pair)
define spir_kernel void @kernel(ptr %pair) {
  call void @change(ptr byval([2 x i32]) %pair)
  ret void
}
