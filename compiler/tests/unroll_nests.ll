; A triangular nest is unrolled, and its array leaves memory.
; RUN: sm_90 unroll-nests

; CHECK-NOT: alloca
; CHECK-NOT: br
; CHECK: ret i32
define i32 @kernel([3 x i32] %values) {
entry:
  %a = alloca [3 x i32]
  store [3 x i32] %values, ptr %a
  br label %outer
outer:
  %i = phi i64 [ 0, %entry ], [ %next_i, %latch ]
  %pivot = getelementptr i32, ptr %a, i64 %i
  br label %inner
inner:
  %j = phi i64 [ %i, %outer ], [ %next_j, %inner ]
  %place = getelementptr i32, ptr %a, i64 %j
  %x = load i32, ptr %pivot
  %y = load i32, ptr %place
  %product = mul i32 %x, %y
  store i32 %product, ptr %place
  %next_j = add nuw nsw i64 %j, 1
  %more_j = icmp ult i64 %next_j, 3
  br i1 %more_j, label %inner, label %latch
latch:
  %next_i = add nuw nsw i64 %i, 1
  %more_i = icmp ult i64 %next_i, 3
  br i1 %more_i, label %outer, label %end
end:
  ret i32 %product
}
