; Each lane tests its own bit of a mask, except where LLVM does that itself.
; RUN: x86-64-v3 unpack-masks,function(dce)

; CHECK-LABEL: @load(
; CHECK: %[[WORD:.*]] = zext i8 %bits to i32
; CHECK: %[[OWN:.*]] = and <8 x i32> %{{.*}}, <i32 1, i32 2, i32 4, i32 8, i32 16, i32 32, i32 64, i32 128>
; CHECK: %[[SET:.*]] = icmp eq <8 x i32> %[[OWN]], <i32 1, i32 2,
; CHECK: @llvm.masked.load{{.*}}, <8 x i1> %[[SET]],
define <8 x float> @load(i8 %bits, ptr %from) {
  %mask = bitcast i8 %bits to <8 x i1>
  %x = call <8 x float> @llvm.masked.load.v8f32.p0(ptr %from, i32 4, <8 x i1> %mask, <8 x float> poison)
  ret <8 x float> %x
}

; The upper lanes take the upper word.
; CHECK-LABEL: @wide(
; CHECK: bitcast i64 %bits to <2 x i32>
; CHECK: shufflevector {{.*}} <{{(i32 0, ){32}(i32 1, ){31}i32 1}}>
; CHECK: and {{.*}} i32 1073741824, i32 -2147483648, i32 1, i32 2,
define void @wide(i64 %bits, <64 x float> %x, ptr %to) {
  %mask = bitcast i64 %bits to <64 x i1>
  call void @llvm.masked.store.v64f32.p0(<64 x float> %x, ptr %to, i32 4, <64 x i1> %mask)
  ret void
}

; CHECK-LABEL: @blend(
; CHECK: later:
; CHECK-NEXT: %[[MASK:.*]] = bitcast i8 %bits to <8 x i1>
; CHECK-NEXT: select <8 x i1> %[[MASK]],
define <8 x float> @blend(i8 %bits, <8 x float> %a, <8 x float> %b) {
entry:
  %mask = bitcast i8 %bits to <8 x i1>
  br label %later
later:
  %x = select <8 x i1> %mask, <8 x float> %a, <8 x float> %b
  ret <8 x float> %x
}
