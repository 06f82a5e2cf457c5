; AVX2 permutes one register at a time: twelve rows take two permutes for each eight lanes.
@rows = constant [12 x i32] [i32 0, i32 1, i32 4, i32 9, i32 16, i32 25, i32 36, i32 49, i32 64, i32 81, i32 100, i32 121]
; RUN: --block=32,1,1 x86-64-v3 normalize-control-flow,vectorize,function(sroa,instsimplify,adce,simplifycfg)

; CHECK-LABEL: define <32 x i32> @look_up(
; CHECK-NOT: gather
; CHECK: avx2.permd(<8 x i32> <i32 0, i32 1, i32 4,
; CHECK: avx2.permd(<8 x i32> <i32 64, i32 81, i32 100, i32 121,
; CHECK-COUNT-6: avx2.permd
; CHECK-NOT: gather
define i32 @look_up(i64 %i) {
  %from = getelementptr i32, ptr @rows, i64 %i
  %value = load i32, ptr %from
  ret i32 %value
}

; A longer table is gathered.
@long = constant [33 x i32] zeroinitializer

; CHECK-LABEL: define <32 x i32> @too_long(
; CHECK-NOT: permd
; CHECK: gather
define i32 @too_long(i64 %i) {
  %from = getelementptr i32, ptr @long, i64 %i
  %value = load i32, ptr %from
  ret i32 %value
}
