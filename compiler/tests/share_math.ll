; Calls of the math library are shared, though the image has them in wrappers and calls them convergent.
; RUN: sm_90 share-math

declare double @__tripod_exp(double) convergent
declare float @__tripod_sinf(float) convergent
declare float @__tripod_cosf(float) convergent
declare double @__tripod_modf(double, ptr)

define internal double @exp(double %x) {
  %y = call double @__tripod_exp(double %x) convergent
  ret double %y
}

; CHECK-LABEL: @repeated(
; CHECK: call double @__tripod_exp
; CHECK-NOT: call double @__tripod_exp
; CHECK-COUNT-2: call double @__tripod_modf
define double @repeated(double %x, ptr %to, i1 %again) {
entry:
  %first = call double @exp(double %x)
  store double %first, ptr %to
  br i1 %again, label %more, label %done
more:
  %second = call double @exp(double %x)
  call double @__tripod_modf(double %second, ptr %to)
  call double @__tripod_modf(double %second, ptr %to)
  br label %done
done:
  ret double %first
}

; CHECK-LABEL: @invariant(
; CHECK: call double @__tripod_exp
; CHECK: loop:
; CHECK-NOT: call
; CHECK: ret void
define void @invariant(double %x, ptr %to, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %loop]
  %y = call double @exp(double %x)
  %cell = getelementptr double, ptr %to, i64 %i
  store double %y, ptr %cell
  %next = add i64 %i, 1
  %go = icmp ult i64 %next, %n
  br i1 %go, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @paired(
; CHECK: call void @__tripod_sincosf(float %x, ptr [[SINE:%.*]], ptr [[COSINE:%.*]])
; CHECK-NEXT: [[S:%.*]] = load float, ptr [[SINE]]
; CHECK-NEXT: [[C:%.*]] = load float, ptr [[COSINE]]
; CHECK-NEXT: fsub float [[S]], [[C]]
; CHECK-NEXT: call float @__tripod_sinf(float %y)
define float @paired(float %x, float %y) {
  %cosine = call float @__tripod_cosf(float %x)
  %sine = call float @__tripod_sinf(float %x)
  %difference = fsub float %sine, %cosine
  %other = call float @__tripod_sinf(float %y)
  %sum = fadd float %difference, %other
  ret float %sum
}

; CHECK-LABEL: @either(
; CHECK-NOT: sincos
; CHECK: ret float
define float @either(float %x, i1 %which) {
  br i1 %which, label %one, label %other
one:
  %sine = call float @__tripod_sinf(float %x)
  ret float %sine
other:
  %cosine = call float @__tripod_cosf(float %x)
  ret float %cosine
}
