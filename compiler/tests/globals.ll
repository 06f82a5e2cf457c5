; State is imported, and shared variables follow 8 reserved bytes.
; RUN: x86-64-v4 share-state,import-state,shared-memory

; CHECK: shared bytes: 192
; CHECK-NOT: @counter =
; CHECK: c"state.counter\00"
; CHECK: @__tripod_imports =
@counter = global i32 5 #0
@flag = internal global i32 undef, align 4 #1
@tile = internal global [32 x float] undef, align 4 #1

; CHECK-LABEL: @kernel(
; CHECK-DAG: [[COUNTER:%.*]] = load ptr, ptr getelementptr {{.*}}@__tripod_imports, i64 8)
; CHECK-DAG: [[FLAG:%.*]] = getelementptr inbounds i8, ptr {{.*}}, i64 8
; CHECK-DAG: [[TILE:%.*]] = getelementptr inbounds i8, ptr {{.*}}, i64 64
; CHECK: store i32 1, ptr [[COUNTER]]
; CHECK: store i32 2, ptr
; CHECK: store i32 3, ptr [[TILE]]
define void @kernel() "tripod-shared-reserve"="8" {
  store i32 1, ptr @counter
  store i32 2, ptr @flag
  store i32 3, ptr @tile
  ret void
}

attributes #0 = { "tripod-group"="0" }
attributes #1 = { "tripod-shared"="0" }
