; A gather's own block widens its indices.
; RUN: x86-64-v4 sink-gather-indices

; CHECK: later:
; CHECK-NEXT: %[[WIDE:.*]] = sext <8 x i32> %indices
; CHECK-NEXT: %[[AT:.*]] = getelementptr float, ptr %base, <8 x i64> %[[WIDE]]
; CHECK-NEXT: @llvm.masked.gather{{.*}} %[[AT]],
define <8 x float> @kernel(ptr %base, <8 x i32> %indices, <8 x i1> %mask) {
entry:
  %wide = sext <8 x i32> %indices to <8 x i64>
  %at = getelementptr float, ptr %base, <8 x i64> %wide
  br label %later
later:
  %x = call <8 x float> @llvm.masked.gather.v8f32.v8p0(<8 x ptr> %at, i32 4, <8 x i1> %mask, <8 x float> poison)
  ret <8 x float> %x
}
