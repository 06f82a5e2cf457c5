; A double with a low word is loaded from the bank, once for each value. The second finds no room.
; RUN: sm_90 pool-doubles

; CHECK: @__tripod_doubles = internal addrspace(4) global [1 x double] [double 1.000000e-01]
@users = addrspace(4) global [65512 x i8] zeroinitializer, align 4

; CHECK: [[FIRST:%.*]] = load double, ptr addrspace(4) @__tripod_doubles
; CHECK-NEXT: @llvm.fma.f64(double %x, double 1.500000e+00, double [[FIRST]])
; CHECK-NEXT: fadd double %a, 3.000000e-01
; CHECK-NEXT: [[AGAIN:%.*]] = load double, ptr addrspace(4) @__tripod_doubles
; CHECK-NEXT: fmul double %b, [[AGAIN]]
define double @kernel(double %x) {
  %a = call double @llvm.fma.f64(double %x, double 1.5, double 0.1)
  %b = fadd double %a, 0.3
  %c = fmul double %b, 0.1
  ret double %c
}
