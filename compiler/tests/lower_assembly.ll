; Known instructions become plain IR. A statement with any other stays whole.
; RUN: sm_90 lower-assembly

; CHECK-LABEL: @known(
; CHECK-NEXT: %[[BYTE:.*]] = load atomic i8, ptr %cell syncscope("agent") acquire
; CHECK-NEXT: sext i8 %[[BYTE]] to i32
; CHECK-NEXT: store atomic i128 %wide, ptr %cell syncscope("agent") monotonic, align 16
; CHECK-NEXT: fence syncscope("agent") acq_rel
define i32 @known(ptr %cell, i128 %wide) {
  %read = call i32 asm sideeffect "flat_load_sbyte $0 , $1 sc0 sc1 ; why\0A\09\22s_waitcnt\22($2)", "=v,v,I"(ptr %cell, i32 0)
  call void asm sideeffect "global_store_b128 $0, $1 off scope:SCOPE_DEV\0As_wait_storecnt 0x0", "v,v"(ptr %cell, i128 %wide)
  ret i32 %read
}

; CHECK-LABEL: @unknown(
; CHECK-COUNT-3: asm sideeffect
define void @unknown(ptr %cell) {
  call i32 asm sideeffect "flat_load_dword $0, $1 offset:4", "=v,v"(ptr %cell)
  call i32 asm sideeffect "flat_load_dwordx3 $0, $1", "=v,v"(ptr %cell)
  call void asm sideeffect "s_nop 0\0Av_nop", ""()
  ret void
}
