; Two halves in a word become a vector. A half beside a bfloat does not.
; RUN: sm_90 pair-halves

; CHECK: [[LOW:%.*]] = insertelement <2 x half> poison, half %low, i64 0
; CHECK-NEXT: [[BOTH:%.*]] = insertelement <2 x half> [[LOW]], half %high, i64 1
; CHECK-NEXT: [[WORD:%.*]] = bitcast <2 x half> [[BOTH]] to i32
; CHECK-NEXT: store i32 [[WORD]]
; CHECK: %mixed = or i32
define void @kernel(half %low, half %high, bfloat %other, ptr %out) {
  %low.bits = bitcast half %low to i16
  %low.word = zext i16 %low.bits to i32
  %high.bits = bitcast half %high to i16
  %high.word = zext i16 %high.bits to i32
  %shifted = shl i32 %high.word, 16
  %word = or i32 %shifted, %low.word
  store i32 %word, ptr %out
  %other.bits = bitcast bfloat %other to i16
  %other.word = zext i16 %other.bits to i32
  %mixed = or i32 %other.word, %shifted
  store i32 %mixed, ptr %out
  ret void
}
