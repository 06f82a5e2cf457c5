; An empty statement is portable, and any other is named.
; RUN: sm_90 check-portable

; CHECK: error: f(int) uses the inline assembly "v_nop", which cannot run on sm_90
define void @_Z1fi(i32 %x) {
  call void asm sideeffect "", "~{memory}"()
  call void asm sideeffect "v_nop", ""()
  ret void
}
