; Only a relaxed atomic of the device's scope is left to LLVM.
; RUN: sm_90 order-atomics

; CHECK: atomicrmw add ptr %cell, i32 1 syncscope("device") monotonic
; CHECK: atomicrmw add ptr %cell, i32 0
; CHECK: atom.relaxed.sys.add.u32 {{.*}}(ptr %cell, i32 -2)
; CHECK: fence syncscope("device") seq_cst
; CHECK-NEXT: atom.acq_rel.gpu.cas.b64
; CHECK: swap:
; CHECK: atom.release.sys.cas.b16
define void @kernel(ptr %cell) {
  atomicrmw add ptr %cell, i32 1 syncscope("device") monotonic
  atomicrmw or ptr %cell, i32 0 syncscope("device") monotonic
  atomicrmw sub ptr %cell, i32 2 monotonic
  cmpxchg ptr %cell, i64 0, i64 1 syncscope("device") seq_cst monotonic
  atomicrmw max ptr %cell, i16 3 release
  ret void
}
