; Only an address that nothing reads is dropped.
; RUN: image drop-unread-addresses

declare void @unread()
declare void @called()

; CHECK-LABEL: @kernel
; CHECK-NOT: store ptr @unread
; CHECK: store ptr @called
define void @kernel() {
  %a = alloca ptr, addrspace(5)
  %b = alloca ptr, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %a to ptr
  store ptr @unread, ptr %flat
  %ignored = load ptr, ptr %flat
  store ptr @called, ptr addrspace(5) %b
  %target = load ptr, ptr addrspace(5) %b
  call void %target()
  ret void
}
