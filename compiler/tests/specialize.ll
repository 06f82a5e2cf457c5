; Values become constants, and only accesses through known pointers are kept apart.
; RUN: sm_90 specialize,function(gvn) --facts {"block":[64,1,1],"values":[{"offset":16,"size":4,"bits":7},{"offset":32,"size":4,"bits":1},{"offset":36,"size":4,"bits":2}],"pointers":[{"offset":0,"alignment":16,"region":1},{"offset":24,"alignment":8,"region":2}]}

declare i32 @__tripod_block_size(i32)

; CHECK: define void @kernel(ptr nonnull align 16 %a, ptr %unknown,
; CHECK: %member = load ptr, ptr %whole{{.*}}!nonnull{{.*}}!align
; CHECK: store volatile i32 448,
; CHECK: store volatile i64 8589934593,
; CHECK: store volatile i32 1,
; CHECK: %again = load i32, ptr %a
define void @kernel(ptr %a, ptr %unknown, i32 %n, ptr byref({ptr, i32, i32}) %whole) "tripod-kernel"="1024" {
  %member = load ptr, ptr %whole
  %size = call i32 @__tripod_block_size(i32 0)
  %product = mul nsw i32 %n, %size
  store volatile i32 %product, ptr %member
  %place = getelementptr i8, ptr %whole, i64 8
  %pair = load i64, ptr %place
  store i32 1, ptr %a
  store volatile i64 %pair, ptr %member
  %kept = load i32, ptr %a
  store volatile i32 %kept, ptr %member
  %loaded = load ptr, ptr %member
  store i32 2, ptr %loaded
  %again = load i32, ptr %a
  store volatile i32 %again, ptr %member
  ret void
}
