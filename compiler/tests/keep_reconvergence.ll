; A mark becomes what AMD's code generator cannot copy either.
; RUN: gfx942 keep-reconvergence

declare void @tripod.reconverge()

; CHECK: define void @kernel()
; CHECK-NEXT: call void @llvm.amdgcn.wave.barrier()
; CHECK-NEXT: ret void
define void @kernel() {
  call void @tripod.reconverge()
  ret void
}
