; An unsigned index is moved into the range of signed ones, which the processor takes as they are.
; RUN: --block=32,1,1 x86-64-v4 normalize-control-flow,vectorize,function(sroa,instsimplify,adce,simplifycfg)

declare i32 @tripod.cpu.column()
declare i32 @tripod.cpu.warp_index()

@in = external global [4096 x float]
@out = external global float

; CHECK: %[[MOVED:.*]] = xor <32 x i32> {{.*}} -2147483648
; CHECK: getelementptr i32, ptr {{.*}}, <32 x i32> %[[MOVED]]
; CHECK: @llvm.masked.gather
define void @kernel() "tripod-kernel"="1024" {
  %lane = call i32 @tripod.cpu.column()
  %warp = call i32 @tripod.cpu.warp_index()
  %product = mul i32 %lane, %warp
  %i = zext i32 %product to i64
  %from = getelementptr float, ptr @in, i64 %i
  %x = load float, ptr %from
  store float %x, ptr @out
  ret void
}
