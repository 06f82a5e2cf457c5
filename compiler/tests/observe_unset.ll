; Only values that may have unset bits are tracked.
; RUN: --observed=5 x86-64-v4 observe-unset

; CHECK-LABEL: @branch_on_memory(
; CHECK: %value = load i32, ptr %cell
; CHECK: call void @tripod.cpu.observe(
; CHECK: br i1 %positive
define i32 @branch_on_memory(ptr %cell) "tripod-kernel"="1024" {
  %value = load i32, ptr %cell
  %positive = icmp sgt i32 %value, 0
  br i1 %positive, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}

; CHECK-LABEL: @branch_on_an_argument(
; CHECK-NOT: observe
; CHECK: ret i32 0
define i32 @branch_on_an_argument(i32 %value) "tripod-kernel"="1024" {
  %positive = icmp sgt i32 %value, 0
  br i1 %positive, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}
