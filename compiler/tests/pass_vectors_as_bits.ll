; Both ends of a call change, in structures too.
; RUN: sm_90 pass-vectors-as-bits

; CHECK: define { <4 x i32>, float } @callee(<4 x i32> %0)
; CHECK-NEXT: bitcast <4 x i32> %0 to <4 x float>
; CHECK: ret { <4 x i32>, float }
define { <4 x float>, float } @callee(<4 x float> nofpclass(nan) %four) {
  %pair = insertvalue { <4 x float>, float } zeroinitializer, <4 x float> %four, 0
  ret { <4 x float>, float } %pair
}

; CHECK: define void @kernel(ptr addrspace(1) %0, <4 x i32> %1)
; CHECK: call { <4 x i32>, float } @callee(<4 x i32>
; CHECK: store { <4 x float>, float }
define void @kernel(ptr addrspace(1) %out, <4 x float> %four) {
  %pair = call { <4 x float>, float } @callee(<4 x float> %four)
  store { <4 x float>, float } %pair, ptr addrspace(1) %out
  ret void
}

; CHECK: define i16 @bytes(i16 %0)
define <2 x i8> @bytes(<2 x i8> %two) {
  ret <2 x i8> %two
}
