; A warp that is two rows of 16 lanes: each row is one access, with no gather.

declare i32 @tripod.cpu.column()
declare i32 @tripod.cpu.row()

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
