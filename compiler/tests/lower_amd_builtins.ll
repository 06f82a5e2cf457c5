; On AMD a builtin stays, unless processors disagree on it and the code was compiled for none.
; RUN: gfx1100 lower-amd-builtins

; CHECK-LABEL: @for_none(
; CHECK-NEXT: @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 273
; CHECK-NEXT: @__tripod_amdgcn_update_dpp_i32(i32 0, i32 %x, i32 322
; CHECK-NEXT: @llvm.amdgcn.perm
define void @for_none(i32 %x) {
  call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 273, i32 15, i32 15, i1 false)
  call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 322, i32 15, i32 15, i1 false)
  call i32 @llvm.amdgcn.perm(i32 %x, i32 %x, i32 %x)
  ret void
}

; CHECK-LABEL: @for_one(
; CHECK-NEXT: @llvm.amdgcn.s.barrier
define void @for_one() "target-cpu"="gfx1100" {
  call void @llvm.amdgcn.s.barrier()
  ret void
}
