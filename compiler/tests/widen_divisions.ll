; A narrow remainder gets 32 bits, and so does what cannot wrap after it.
; RUN: sm_90 widen-divisions

; CHECK: [[REST:%.*]] = urem i32 %i, 56
; CHECK: [[TWICE:%.*]] = shl nuw i32 [[REST]], 1
; CHECK: zext i32 [[TWICE]] to i64
; CHECK: %wraps = mul i16
define void @kernel(i32 %i, ptr %out) {
  %small = trunc nuw i32 %i to i16
  %rest = urem i16 %small, 56
  %twice = shl nuw i16 %rest, 1
  %index = zext i16 %twice to i64
  %wraps = mul i16 %rest, 4000
  %place = getelementptr i16, ptr %out, i64 %index
  store i16 %wraps, ptr %place
  ret void
}
