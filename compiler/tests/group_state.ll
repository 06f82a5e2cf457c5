; Kernels that share a variable, even through a callee or a pointer, share a group.
; RUN: image group-state

; CHECK: @counter = global i32 0 [[FIRST:#[0-9]+]]
; CHECK: @pointer = constant ptr @counter [[FIRST]]
; CHECK: @other = global i32 0 [[SECOND:#[0-9]+]]
; CHECK: @table = constant i32 7{{$}}
; CHECK: @large = constant [65536 x i32] zeroinitializer [[THIRD:#[0-9]+]]
@counter = global i32 0
@pointer = constant ptr @counter
@other = global i32 0
@table = constant i32 7
@large = constant [65536 x i32] zeroinitializer

define void @helper() {
  store i32 1, ptr @counter
  ret void
}

; CHECK: define void @calls_helper() [[IN_FIRST:#[0-9]+]]
define void @calls_helper() #0 {
  call void @helper()
  ret void
}

; CHECK: define void @follows_pointer() [[IN_FIRST]]
define void @follows_pointer() #0 {
  %p = load ptr, ptr @pointer
  ret void
}

; CHECK: define void @stateless() [[ALONE:#[0-9]+]]
define void @stateless() #0 {
  %v = load i32, ptr @table
  ret void
}

; CHECK-DAG: attributes [[FIRST]] = { "tripod-group"="0" }
; CHECK-DAG: attributes [[SECOND]] = { "tripod-group"="1" }
; CHECK-DAG: attributes [[THIRD]] = { "tripod-group"="2" }
; CHECK-DAG: attributes [[IN_FIRST]] = { "tripod-group"="0" "tripod-kernel"="1024" }
; CHECK-DAG: attributes [[ALONE]] = { "tripod-kernel"="1024" }
attributes #0 = { "tripod-kernel"="1024" }
