; A loop that only one lane enters gains nothing from a vector.
; RUN: x86-64-v4 note-shared-memory,normalize-control-flow,serialize-loops

declare i32 @tripod.cpu.column()

@values = external global [32 x float]

; CHECK: call {{.*}} @serial
; CHECK: define internal {{.*}} @serial
; CHECK: fmul float
define void @kernel() {
entry:
  %column = call i32 @tripod.cpu.column()
  %own = getelementptr float, ptr @values, i32 %column
  %start = load float, ptr %own
  %leads = icmp eq i32 %column, 0
  br i1 %leads, label %loop, label %done
loop:
  %x = phi float [%start, %entry], [%next, %loop]
  %next = fmul float %x, 1.5
  %more = fcmp olt float %next, 1000.0
  br i1 %more, label %loop, label %done
done:
  %result = phi float [%start, %entry], [%next, %loop]
  store float %result, ptr %own
  ret void
}
