; An access to a variable gets its space. One to a private variable does not.
; RUN: host function(infer-from-flat)

@tile = addrspace(3) global [8 x float] undef

; CHECK: load float, ptr addrspace(3)
; CHECK: store float %value, ptr %own
define void @kernel(i64 %i) {
  %own = alloca float
  %cell = getelementptr float, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %i
  %value = load float, ptr %cell
  store float %value, ptr %own
  ret void
}
