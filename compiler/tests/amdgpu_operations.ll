; On gfx11.
; RUN: gfx11-generic atomics-anywhere,cycle-counter

; CHECK: atomicrmw fadd ptr %cell, float 1.000000e+00 monotonic, align 4{{$}}
; CHECK-NEXT: %[[TICKS:.*]] = call i64 @llvm.readsteadycounter()
; CHECK-NEXT: mul i64 %[[TICKS]], 25
define i64 @kernel(ptr %cell) {
  atomicrmw fadd ptr %cell, float 1.0 monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.no.remote.memory !0
  %now = call i64 @llvm.readcyclecounter()
  ret i64 %now
}

!0 = !{}
