; A warp that is two rows of 16 lanes: each row is one access, with no gather.
; RUN: --block=16,2,1 x86-64-v4 normalize-control-flow,vectorize,function(sroa,instsimplify,adce,simplifycfg)

declare i32 @tripod.cpu.column()
declare i32 @tripod.cpu.row()
declare i32 @tripod.cpu.warp_index()
declare ptr @tripod.cpu.block()

@tile = external global [16 x [17 x float]]

; CHECK-NOT: gather
; CHECK-COUNT-2: load float
; CHECK-COUNT-2: store <16 x float>
; CHECK-NOT: scatter
define void @kernel() "tripod-kernel"="1024" {
  %column = call i32 @tripod.cpu.column()
  %row = call i32 @tripod.cpu.row()
  %x = zext i32 %column to i64
  %y = zext i32 %row to i64
  %from = getelementptr [17 x float], ptr @tile, i64 %y, i64 16
  %value = load float, ptr %from
  %to = getelementptr [17 x float], ptr @tile, i64 %y, i64 %x
  store float %value, ptr %to
  ret void
}

; A row's condition becomes its bits of a mask at once.
; CHECK-LABEL: define void @chosen_by_row(
; CHECK: select i1 {{.*}}, i32 65535, i32 0
; CHECK: select i1 {{.*}}, i32 -65536, i32 0
; CHECK-NOT: <16 x i1>
; CHECK: bitcast i32 {{.*}} to <32 x i1>
define void @chosen_by_row() "tripod-kernel"="1024" {
  %column = call i32 @tripod.cpu.column()
  %row = call i32 @tripod.cpu.row()
  %warp = call i32 @tripod.cpu.warp_index()
  %above = icmp ult i32 %row, %warp
  %square = mul i32 %column, %column
  %value = select i1 %above, i32 %square, i32 7
  store i32 %value, ptr @tile
  ret void
}

; Each row of a narrow tile fetches its memory for a later block.
; CHECK-LABEL: define void @narrow_tile(
; CHECK-COUNT-2: call void @llvm.prefetch{{.*}}, i32 0, i32 2, i32 1)
; CHECK-COUNT-2: store <16 x float>
define void @narrow_tile() "tripod-kernel"="1024" {
  %column = call i32 @tripod.cpu.column()
  %row = call i32 @tripod.cpu.row()
  %block = call ptr @tripod.cpu.block()
  %field = getelementptr i8, ptr %block, i64 32
  %id = load i32, ptr %field
  %wide = zext i32 %id to i64
  %start = shl i64 %wide, 4
  %within = zext i32 %column to i64
  %x = add i64 %start, %within
  %y = zext i32 %row to i64
  %to = getelementptr [4096 x float], ptr @tile, i64 %y, i64 %x
  store float 1.0, ptr %to
  ret void
}

; A block that covers 3,000 bytes fetches for the second one after it, and once for both reads.
; CHECK-LABEL: define void @stream(
; CHECK: getelementptr i8, ptr %{{.*}}, i64 6000
; CHECK-COUNT-2: call void @llvm.prefetch{{.*}}, i32 0, i32 3, i32 1)
; CHECK-NOT: call void @llvm.prefetch
; CHECK: ret void
define void @stream() "tripod-kernel"="1024" {
  %column = call i32 @tripod.cpu.column()
  %row = call i32 @tripod.cpu.row()
  %block = call ptr @tripod.cpu.block()
  %field = getelementptr i8, ptr %block, i64 32
  %id = load i32, ptr %field
  %wide = zext i32 %id to i64
  %x = zext i32 %column to i64
  %y = zext i32 %row to i64
  %from = getelementptr [3 x [250 x float]], ptr @tile, i64 %wide, i64 %y, i64 %x
  %left = load float, ptr %from
  %next = getelementptr float, ptr %from, i64 1
  %right = load float, ptr %next
  %sum = fadd float %left, %right
  store float %sum, ptr %from
  ret void
}
