; A shuffle becomes the cheapest thing that its sources allow.
; RUN: x86-64-v3 expand-shuffles

declare <8 x i32> @tripod.cpu.shuffle(<8 x i32>, <8 x i32>, <8 x i1>)

; Sources wrap round, and a lane that is not active gives zero.
; CHECK-LABEL: @rotate(
; CHECK: select <8 x i1> %active{{.*}}, <8 x i32> zeroinitializer
; CHECK: shufflevector {{.*}} <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 0>
define <8 x i32> @rotate(<8 x i32> %words, <8 x i1> %active) {
  %moved = call <8 x i32> @tripod.cpu.shuffle(<8 x i32> %words, <8 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>, <8 x i1> %active)
  ret <8 x i32> %moved
}

; CHECK-LABEL: @any(
; CHECK-NOT: gather
; CHECK: @llvm.x86.avx2.permd(
define <8 x i32> @any(<8 x i32> %words, <8 x i32> %sources, <8 x i1> %active) {
  %moved = call <8 x i32> @tripod.cpu.shuffle(<8 x i32> %words, <8 x i32> %sources, <8 x i1> %active)
  ret <8 x i32> %moved
}

; The two words of a value move together.
; CHECK-LABEL: @wide(
; CHECK-NOT: trunc
; CHECK: %[[MOVED:.*]] = shufflevector <8 x i64> {{.*}} <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
; CHECK-NEXT: ret <8 x i64> %[[MOVED]]
define <8 x i64> @wide(<8 x i64> %values, <8 x i1> %active) {
  %low = trunc <8 x i64> %values to <8 x i32>
  %shifted = lshr <8 x i64> %values, splat (i64 32)
  %high = trunc <8 x i64> %shifted to <8 x i32>
  %a = call <8 x i32> @tripod.cpu.shuffle(<8 x i32> %low, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>, <8 x i1> %active)
  %b = call <8 x i32> @tripod.cpu.shuffle(<8 x i32> %high, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>, <8 x i1> %active)
  %wide_a = zext <8 x i32> %a to <8 x i64>
  %wide_b = zext <8 x i32> %b to <8 x i64>
  %top = shl <8 x i64> %wide_b, splat (i64 32)
  %joined = or <8 x i64> %top, %wide_a
  ret <8 x i64> %joined
}

; These words come from different lanes.
; CHECK-LABEL: @apart(
; CHECK-NOT: shufflevector <8 x i64>
; CHECK: ret
define <8 x i64> @apart(<8 x i64> %values, <8 x i1> %active) {
  %low = trunc <8 x i64> %values to <8 x i32>
  %shifted = lshr <8 x i64> %values, splat (i64 32)
  %high = trunc <8 x i64> %shifted to <8 x i32>
  %a = call <8 x i32> @tripod.cpu.shuffle(<8 x i32> %low, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>, <8 x i1> %active)
  %b = call <8 x i32> @tripod.cpu.shuffle(<8 x i32> %high, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>, <8 x i1> %active)
  %wide_a = zext <8 x i32> %a to <8 x i64>
  %wide_b = zext <8 x i32> %b to <8 x i64>
  %top = shl <8 x i64> %wide_b, splat (i64 32)
  %joined = or <8 x i64> %top, %wide_a
  ret <8 x i64> %joined
}
