; Addresses that probably step with the lane.
; RUN: --block=32,1,1 x86-64-v4 normalize-control-flow,vectorize,function(sroa,instsimplify,adce,simplifycfg)

declare i32 @tripod.cpu.column()
declare i32 @tripod.cpu.warp_index()

@in = external global [4096 x float]
@bytes = external global [4096 x i8]
@out = external global [4096 x float]

; Away from the edge, a clamped index reads a whole vector.
; CHECK-LABEL: define void @clamped(
; CHECK: icmp ne <32 x i32>
; CHECK: br i1 {{.*}}, label %then, label %otherwise
; CHECK: then:
; CHECK: load <32 x float>
; CHECK: otherwise:
; CHECK: @llvm.masked.gather
define void @clamped() #0 {
  %lane = call i32 @tripod.cpu.column()
  %warp = call i32 @tripod.cpu.warp_index()
  %left = sub i32 %lane, %warp
  %clamped = call i32 @llvm.smax.i32(i32 %left, i32 0)
  %i = sext i32 %clamped to i64
  %from = getelementptr float, ptr @in, i64 %i
  %x = load float, ptr %from
  store float %x, ptr @out
  ret void
}

; So does the texel under a thread's centre.
; CHECK-LABEL: define void @through_floats(
; CHECK: then:
; CHECK: load <32 x float>
; CHECK: otherwise:
; CHECK: @llvm.masked.gather
define void @through_floats() #0 {
  %lane = call i32 @tripod.cpu.column()
  %warp = call i32 @tripod.cpu.warp_index()
  %thread = add i32 %lane, %warp
  %corner = sitofp i32 %thread to float
  %centre = fadd float %corner, 0.5
  %whole = call float @llvm.floor.f32(float %centre)
  %texel = fptosi float %whole to i32
  %i = sext i32 %texel to i64
  %from = getelementptr float, ptr @in, i64 %i
  %x = load float, ptr %from
  store float %x, ptr @out
  ret void
}

; Half of an index that steps by two steps by one.
; CHECK-LABEL: define void @halved(
; CHECK: then:
; CHECK: load <32 x float>
define void @halved() #0 {
  %lane = call i32 @tripod.cpu.column()
  %warp = call i32 @tripod.cpu.warp_index()
  %twice = shl i32 %lane, 1
  %pair = add i32 %twice, %warp
  %half = ashr i32 %pair, 1
  %i = sext i32 %half to i64
  %from = getelementptr float, ptr @in, i64 %i
  %x = load float, ptr %from
  store float %x, ptr @out
  ret void
}

; The row of a split index is mostly the same for a whole warp.
; CHECK-LABEL: define void @divided(
; CHECK: then:
; CHECK: load float, ptr
; CHECK: otherwise:
; CHECK: @llvm.masked.gather
define void @divided() #0 {
  %lane = call i32 @tripod.cpu.column()
  %warp = call i32 @tripod.cpu.warp_index()
  %thread = add i32 %lane, %warp
  %row = udiv i32 %thread, 1000
  %i = zext i32 %row to i64
  %from = getelementptr float, ptr @in, i64 %i
  %x = load float, ptr %from
  store float %x, ptr @out
  ret void
}

; Nothing is guessed of a square.
; CHECK-LABEL: define void @squared(
; CHECK-NOT: br
; CHECK: @llvm.masked.gather
define void @squared() #0 {
  %lane = call i32 @tripod.cpu.column()
  %square = mul i32 %lane, %lane
  %i = zext i32 %square to i64
  %from = getelementptr float, ptr @in, i64 %i
  %x = load float, ptr %from
  store float %x, ptr @out
  ret void
}

; Every fourth byte is the low or high end of a word, and no load passes the last lane's.
; CHECK-LABEL: define void @channel(
; CHECK: load <16 x i32>
; CHECK: load <16 x i32>, {{.*}} i64 -3
; CHECK: lshr <16 x i32> {{.*}} 24
define void @channel() #0 {
  %lane = call i32 @tripod.cpu.column()
  %i = zext i32 %lane to i64
  %from = getelementptr i32, ptr @bytes, i64 %i
  %x = load i8, ptr %from
  store i8 %x, ptr @out
  ret void
}

; A byte from anywhere comes from the word around it.
; CHECK-LABEL: define void @any_byte(
; CHECK: and <32 x i32> {{.*}} 3
; CHECK: call <32 x i32> @llvm.masked.gather
; CHECK: trunc <32 x i32> {{.*}} to <32 x i8>
define void @any_byte() #0 {
  %lane = call i32 @tripod.cpu.column()
  %square = mul i32 %lane, %lane
  %i = zext i32 %square to i64
  %from = getelementptr i8, ptr @bytes, i64 %i
  %x = load i8, ptr %from
  store i8 %x, ptr @out
  ret void
}

; A row is judged by its middle lane. If few lanes are active, they read in turn.
; CHECK-LABEL: define void @masked(
; CHECK: call i32 @llvm.ctpop
; CHECK: extractelement <32 x i32> {{.*}} 16
; CHECK-DAG: @llvm.masked.load
; CHECK-DAG: @llvm.masked.gather
; CHECK-DAG: load float
define void @masked() #0 {
entry:
  %lane = call i32 @tripod.cpu.column()
  %warp = call i32 @tripod.cpu.warp_index()
  %inside = icmp ugt i32 %lane, %warp
  br i1 %inside, label %read, label %done
read:
  %left = sub i32 %lane, %warp
  %clamped = call i32 @llvm.smax.i32(i32 %left, i32 0)
  %i = sext i32 %clamped to i64
  %from = getelementptr float, ptr @in, i64 %i
  %x = load float, ptr %from
  store float %x, ptr @out
  br label %done
done:
  ret void
}

attributes #0 = { "tripod-kernel"="1024" }
