; A warp that is one row of 32 lanes.
; RUN: --block=32,1,1 x86-64-v4 normalize-control-flow,vectorize,function(sroa,instsimplify,adce,simplifycfg)

declare i32 @tripod.cpu.column()
declare i32 @tripod.cpu.warp_index()
declare i64 @__tripod_ballot(i1)

@in = external global [4096 x float]
@out = external global [4096 x float]
@indices = external global [4096 x i64]

; Uniform loads stay scalar, and those that step with the lane are whole vectors.
; CHECK-LABEL: define void @contiguous(
; CHECK: load float, ptr @in
; CHECK: load <32 x float>
; CHECK: fmul <32 x float>
; CHECK: store <32 x float>
define void @contiguous() #0 {
  %lane = call i32 @tripod.cpu.column()
  %i = zext i32 %lane to i64
  %scale = load float, ptr @in
  %from = getelementptr float, ptr @in, i64 %i
  %x = load float, ptr %from
  %y = fmul float %x, %scale
  %to = getelementptr float, ptr @out, i64 %i
  store float %y, ptr %to
  ret void
}

; A divergent region is skipped when no lane takes it, and is masked when some do.
; CHECK-LABEL: define void @guarded(
; CHECK: [[TAKEN:%.*]] = bitcast <32 x i1> [[MASK:%.*]] to i32
; CHECK: icmp ne i32 [[TAKEN]], 0
; CHECK: call void @llvm.masked.scatter{{.*}}[[MASK]])
define void @guarded() #0 {
  %lane = call i32 @tripod.cpu.column()
  %i = zext i32 %lane to i64
  %from = getelementptr i64, ptr @indices, i64 %i
  %index = load i64, ptr %from
  %inside = icmp ult i64 %index, 4096
  br i1 %inside, label %store, label %done
store:
  %to = getelementptr float, ptr @out, i64 %index
  store float 1.0, ptr %to
  br label %done
done:
  ret void
}

; A loop that all lanes leave together keeps a scalar counter and no mask.
; CHECK-LABEL: define void @uniform_loop(
; CHECK-NOT: x i1>
; CHECK: phi i32
; CHECK-NOT: x i1>
; CHECK: ret void
define void @uniform_loop() #0 {
entry:
  %n = call i32 @tripod.cpu.warp_index()
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  store volatile i32 %i, ptr @out
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret void
}

; A callee takes a mask and vectors, and a ballot is its mask.
; CHECK-LABEL: define <32 x i64> @callee(ptr %0, ptr %1, i32 %2, i32 %3, <32 x i1> %4)
; CHECK: [[VOTES:%.*]] = bitcast <32 x i1> {{.*}} to i32
; CHECK-NEXT: and i32 [[VOTES]], %3
define i64 @callee(i1 %vote) {
  %votes = call i64 @__tripod_ballot(i1 %vote)
  ret i64 %votes
}

; Vectors of 32-bit integers are divided as doubles, which cannot trap.
; CHECK-LABEL: define <32 x i32> @divide(
; CHECK-NOT: sdiv
; CHECK: fdiv <32 x double>
define i32 @divide(i32 %a, i32 %b) {
  %quotient = sdiv i32 %a, %b
  ret i32 %quotient
}

; A column of a small constant table is held in registers.
@rows = constant [3 x {i32, float}] [{i32, float} {i32 0, float 1.0}, {i32, float} {i32 0, float 2.0}, {i32, float} {i32 0, float 4.0}]

; CHECK-LABEL: define <32 x float> @look_up(
; CHECK-NOT: gather
; CHECK-COUNT-2: vpermi2var.d.512(<16 x i32> {{.*}}1065353216{{.*}}1073741824{{.*}}1082130432
; CHECK-NOT: gather
define float @look_up(i64 %i) {
  %from = getelementptr {i32, float}, ptr @rows, i64 %i, i32 1
  %value = load float, ptr %from
  ret float %value
}

; So is one of a table stored by columns, if the index has a bound.
@columns = constant [4 x float] [float 1.0, float 1.0, float 2.0, float 4.0]

; CHECK-LABEL: define <32 x float> @second_column(
; CHECK-NOT: gather
; CHECK: vpermi2var.d.512(<16 x i32> <i32 1073741824, i32 1082130432
define float @second_column(i32 %i) {
  %row = call i32 @llvm.umin.i32(i32 %i, i32 1)
  %bytes = shl nuw i32 %row, 2
  %wide = zext i32 %bytes to i64
  %from = getelementptr i8, ptr getelementptr (i8, ptr @columns, i64 8), i64 %wide
  %value = load float, ptr %from
  ret float %value
}

; Every second element is stored under a mask, without a scatter.
; CHECK-LABEL: define void @every_second(
; CHECK-NOT: scatter
; CHECK: call void @llvm.masked.store.v64f32.p0({{.*}}<i1 true, i1 false, i1 true,
define void @every_second() #0 {
  %x = call i32 @tripod.cpu.column()
  %wide = zext i32 %x to i64
  %place = getelementptr [2 x float], ptr @out, i64 %wide
  store float 1.0, ptr %place
  ret void
}

attributes #0 = { "tripod-kernel"="1024" }
