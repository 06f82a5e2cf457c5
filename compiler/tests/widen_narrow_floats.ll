; With conversions for half and nothing for bfloat.
; RUN: x86-64-v4 widen-narrow-floats

; CHECK-LABEL: @halves
; CHECK: fadd half %a, %b
; CHECK: [[ODD:%.*]] = call float @__tripod_odd_fma_half(
; CHECK: fptrunc float [[ODD]] to half
; CHECK: call float @__tripod_odd_of_double(double %x)
define half @halves(half %a, half %b, double %x) {
  %sum = fadd half %a, %b
  %fused = call half @llvm.fma.f16(half %sum, half %a, half %b)
  %narrow = fptrunc double %x to half
  %result = fmul half %fused, %narrow
  ret half %result
}

; CHECK-LABEL: @bfloats
; CHECK-COUNT-2: fmul float
; CHECK: swap:
; CHECK: call float @__tripod_widen_bfloat(
; CHECK: [[SUM:%.*]] = fadd float
; CHECK: call i16 @__tripod_round_bfloat(float [[SUM]])
; CHECK: cmpxchg ptr %cell, i16 {{.*}} syncscope("agent") acq_rel acquire
define <2 x bfloat> @bfloats(<2 x bfloat> %pair, ptr %cell) {
  %square = fmul <2 x bfloat> %pair, %pair
  %old = atomicrmw fadd ptr %cell, bfloat 1.0 syncscope("agent") acq_rel
  ret <2 x bfloat> %square
}
