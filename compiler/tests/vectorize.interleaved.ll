; Interleaved accesses, long division and fetching ahead.
; RUN: --block=32,1,1 x86-64-v4 normalize-control-flow,vectorize,function(sroa,instsimplify,adce,simplifycfg)

declare i32 @tripod.cpu.column()
@in = external global [4096 x <2 x i64>]
@words = external global [4096 x i64]
@out = external global i64

; Structures that lie side by side are whole vectors, which shuffles part into members.
; CHECK-LABEL: define void @side_by_side(
; CHECK-NOT: load <2 x i64>
; CHECK: [[LOW:%.*]] = load <32 x i64>, ptr @in
; CHECK: [[HIGH:%.*]] = load <32 x i64>
; CHECK: shufflevector <32 x i64> [[LOW]], <32 x i64> [[HIGH]], <32 x i32> <i32 1, i32 3,
define void @side_by_side() #0 {
  %column = call i32 @tripod.cpu.column()
  %lane = zext i32 %column to i64
  %from = getelementptr <2 x i64>, ptr @in, i64 %lane
  %structure = load <2 x i64>, ptr %from
  %second = extractelement <2 x i64> %structure, i32 1
  store i64 %second, ptr @out
  ret void
}

; Nothing is read beyond the last lane's last member.
; CHECK-LABEL: define void @two_of_five(
; CHECK-COUNT-4: load <32 x i64>
; CHECK: load <29 x i64>
; CHECK-NOT: load
; CHECK: ret void
define void @two_of_five() #0 {
  %column = call i32 @tripod.cpu.column()
  %lane = zext i32 %column to i64
  %from = getelementptr [5 x i64], ptr @words, i64 %lane
  %structure = load <2 x i64>, ptr %from
  %second = extractelement <2 x i64> %structure, i32 1
  %to = getelementptr i64, ptr @in, i64 %lane
  store i64 %second, ptr %to
  ret void
}

; Others take one store for each lane.
; CHECK-LABEL: define void @scattered(
; CHECK-NOT: scatter
; CHECK: lane:
; CHECK: store <2 x i64>
; CHECK-NOT: @llvm.masked.scatter
define void @scattered() #0 {
  %column = call i32 @tripod.cpu.column()
  %lane = zext i32 %column to i64
  %square = mul i64 %lane, %lane
  %to = getelementptr <2 x i64>, ptr @in, i64 %square
  %structure = insertelement <2 x i64> zeroinitializer, i64 %lane, i32 1
  store <2 x i64> %structure, ptr %to
  ret void
}

; CHECK-LABEL: define void @over_the_block(
; CHECK-COUNT-4: call void @llvm.prefetch
; CHECK: load <32 x i64>
; CHECK: fdiv <32 x double>
; CHECK: udiv i64
define void @over_the_block() #0 {
entry:
  %column = call i32 @tripod.cpu.column()
  %lane = zext i32 %column to i64
  br label %loop
loop:
  %i = phi i64 [%lane, %entry], [%next, %loop]
  %at = getelementptr i64, ptr @words, i64 %i
  %word = load i64, ptr %at
  %quotient = udiv i64 %i, %word
  store i64 %quotient, ptr %at
  %next = add i64 %i, 256
  %more = icmp ult i64 %next, 4096
  br i1 %more, label %loop, label %done
done:
  ret void
}

attributes #0 = { "tripod-kernel"="1024" }
