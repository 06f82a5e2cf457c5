; One update serves all lanes that name one cell, and one in shared memory has no lock.
; RUN: --block=32,1,1 x86-64-v4 normalize-control-flow,vectorize,function(sroa,instsimplify,adce,simplifycfg)

@total = global i32 0
@bins = global [32 x i32] zeroinitializer
declare i32 @tripod.cpu.column()

; CHECK-LABEL: define {{.*}} @kernel
; CHECK: load atomic i32, ptr @total monotonic
; CHECK: otherwise:
; CHECK-NEXT: atomicrmw umax ptr @total, i32 31 monotonic
; CHECK-NOT: atomicrmw
; CHECK: [[BIN:%.*]] = getelementptr i32, ptr @bins
; CHECK-NEXT: [[OLD:%.*]] = load i32, ptr [[BIN]]
; CHECK-NEXT: [[NEW:%.*]] = add i32 [[OLD]], 1
; CHECK-NEXT: store i32 [[NEW]], ptr [[BIN]]
; CHECK-NOT: atomicrmw
define void @kernel() "tripod-kernel"="1024" {
  %lane = call i32 @tripod.cpu.column()
  atomicrmw umax ptr @total, i32 %lane monotonic
  %bin = getelementptr i32, ptr @bins, i32 %lane
  atomicrmw add ptr %bin, i32 1 syncscope("singlethread") monotonic
  ret void
}

; Lanes that add zero take no lock, unless the update also orders other accesses.
; CHECK-LABEL: define {{.*}} @flush
; CHECK: icmp ne <32 x i32> {{.*}}, zeroinitializer
; CHECK: atomicrmw add {{.*}} monotonic
; CHECK-NOT: icmp ne <32 x i32>
; CHECK: atomicrmw add {{.*}} release
@counts = global [32 x i32] zeroinitializer
define void @flush() "tripod-kernel"="1024" {
  %lane = call i32 @tripod.cpu.column()
  %from = getelementptr i32, ptr @counts, i32 %lane
  %count = load i32, ptr %from
  %bin = getelementptr i32, ptr @bins, i32 %lane
  atomicrmw add ptr %bin, i32 %count monotonic
  atomicrmw add ptr %bin, i32 %count release
  ret void
}
