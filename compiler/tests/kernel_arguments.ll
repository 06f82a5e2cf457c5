; Each parameter is read at its natural alignment, and a structure stays in place.
; RUN: x86-64-v4 kernel-arguments

; CHECK: define void @kernel()
; CHECK: [[SECOND:%.*]] = getelementptr inbounds i8, ptr [[ALL:%.*]], i64 8
; CHECK-NEXT: [[OUT:%.*]] = load ptr, ptr [[SECOND]]
; CHECK-NEXT: [[THIRD:%.*]] = getelementptr inbounds i8, ptr [[ALL]], i64 32
; CHECK: store ptr [[THIRD]], ptr [[OUT]]
define void @kernel(i8 %tag, ptr %out, ptr byref([3 x float]) align 32 %values) {
  store ptr %values, ptr %out
  ret void
}
