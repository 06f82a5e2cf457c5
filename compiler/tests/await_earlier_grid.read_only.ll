; A load that follows a store keeps the read-only path, so the kernel may not start early.
; RUN: sm_90 await-earlier-grid

; CHECK-NOT: module asm
; CHECK: @kernel(ptr noalias %to, ptr noalias readonly %from, i1 %first)
; CHECK-NOT: griddepcontrol
define void @kernel(ptr noalias %to, ptr noalias readonly %from, i1 %first) "tripod-kernel"="1024" {
  br i1 %first, label %clear, label %copy
clear:
  store float 0.0, ptr %to
  br label %copy
copy:
  %value = load float, ptr %from
  %second = getelementptr float, ptr %to, i64 1
  store float %value, ptr %second
  ret void
}
