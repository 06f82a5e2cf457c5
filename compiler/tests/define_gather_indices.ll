; No lane of the address stays undefined.
; RUN: x86-64-v4 define-gather-indices

; CHECK: shufflevector <4 x i64> %some, <4 x i64> zeroinitializer, <4 x i32> <i32 0, i32 6, i32 6, i32 6>
define <4 x i32> @kernel(ptr %base, <4 x i64> %some, <4 x i1> %mask) {
  %indices = shufflevector <4 x i64> %some, <4 x i64> <i64 poison, i64 poison, i64 undef, i64 poison>, <4 x i32> <i32 0, i32 poison, i32 6, i32 poison>
  %pointers = getelementptr i32, ptr %base, <4 x i64> %indices
  %values = call <4 x i32> @llvm.masked.gather(<4 x ptr> %pointers, i32 4, <4 x i1> %mask, <4 x i32> poison)
  ret <4 x i32> %values
}
