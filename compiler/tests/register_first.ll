; Only clang's own constructor moves.
; RUN: host register-first

; CHECK: { i32 65535, ptr @other, ptr null }, {{.*}} { i32 101, ptr @__hip_module_ctor, ptr null }
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 65535, ptr @other, ptr null },
  { i32, ptr, ptr } { i32 65535, ptr @__hip_module_ctor, ptr null }]

declare void @other()
declare void @__hip_module_ctor()
