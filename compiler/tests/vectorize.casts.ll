; The bits of a short vector are regrouped in all lanes at once.
; RUN: --block=32,1,1 x86-64-v4 normalize-control-flow,vectorize,function(instsimplify,adce,simplifycfg)

declare i32 @tripod.cpu.column()
declare i32 @tripod.cpu.warp_index()

@out = external global [4096 x i32]

; CHECK-LABEL: define void @swap_halves(
; CHECK-NOT: br
; CHECK: lshr <32 x i32> {{.*}} 16
; CHECK-NOT: br
; CHECK: shl <32 x i32> {{.*}} 16
; CHECK-NOT: br
; CHECK: store <32 x i32>
define void @swap_halves() #0 {
  %lane = call i32 @tripod.cpu.column()
  %warp = call i32 @tripod.cpu.warp_index()
  %mixed = xor i32 %lane, %warp
  %pair = bitcast i32 %mixed to <2 x half>
  %low = extractelement <2 x half> %pair, i64 0
  %high = extractelement <2 x half> %pair, i64 1
  %first = insertelement <2 x half> poison, half %high, i64 0
  %swapped = insertelement <2 x half> %first, half %low, i64 1
  %word = bitcast <2 x half> %swapped to i32
  %i = zext i32 %lane to i64
  %to = getelementptr i32, ptr @out, i64 %i
  store i32 %word, ptr %to
  ret void
}

attributes #0 = { "tripod-kernel"="1024" }
