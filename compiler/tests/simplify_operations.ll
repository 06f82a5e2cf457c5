; Copies become loads and stores, idioms become arithmetic, and hints go.
; RUN: x86-64-v4 simplify-operations

; CHECK-LABEL: define i64 @kernel
; CHECK-NOT: call
; CHECK-COUNT-3: store i32
; CHECK-NOT: call
; CHECK: add nuw nsw i64 %x, 1
; CHECK: trunc i64
; CHECK-NEXT: sext i32
; CHECK-NEXT: shl i64 {{.*}}, 2
define i64 @kernel(ptr %to, ptr %from, i64 %x, i1 %promise) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %to, ptr align 4 %from, i64 12, i1 false)
  call void @llvm.assume(i1 %promise)
  %odd = or disjoint i64 %x, 1
  %high = shl i64 %odd, 32
  %scaled = ashr i64 %high, 30
  ret i64 %scaled
}
