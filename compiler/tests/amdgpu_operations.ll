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

; Only the floats of unsafe code keep the promise.
; CHECK-LABEL: @unsafe
; CHECK-NEXT: atomicrmw fadd {{.*}} !amdgpu.no.fine.grained.memory
; CHECK-NEXT: atomicrmw or {{.*}} align 4{{$}}
define void @unsafe(ptr %cell) "tripod-unsafe-atomics" {
  atomicrmw fadd ptr %cell, double 1.0 monotonic, !amdgpu.no.fine.grained.memory !0
  atomicrmw or ptr %cell, i32 1 monotonic, !amdgpu.no.fine.grained.memory !0
  ret void
}

!0 = !{}
