; What a loop updates in memory moves to a register, if nothing else in the loop can reach it.
; RUN: x86-64-v4 accumulators

@tile = external global [256 x float] #1

; An argument cannot point to shared memory.
; CHECK-LABEL: define void @beside_shared(
; CHECK: load float, ptr %sum
; CHECK: loop:
; CHECK-NOT: store
; CHECK: br i1
; CHECK: store float {{.*}}, ptr %sum
; CHECK-NOT: unchanged
define void @beside_shared(ptr %sum, i64 %n) #0 {
entry:
  br label %loop
loop:
  %k = phi i64 [0, %entry], [%next, %loop]
  %at = getelementptr float, ptr @tile, i64 %k
  %x = load float, ptr %at
  %old = load float, ptr %sum
  %new = fadd float %old, %x
  store float %new, ptr %sum
  %next = add nuw i64 %k, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; Another argument may, so the ends of its walk are compared first.
; CHECK-LABEL: define void @beside_argument(
; CHECK-COUNT-4: icmp ule ptr
; CHECK: loop.unchanged:
; CHECK: store float {{.*}}, ptr %sum
; CHECK: loop:
; CHECK-NOT: store
; CHECK: br i1
; CHECK: store float {{.*}}, ptr %sum
define void @beside_argument(ptr %sum, ptr %row, i64 %n) #0 {
entry:
  br label %loop
loop:
  %k = phi i64 [0, %entry], [%next, %loop]
  %at = getelementptr float, ptr %row, i64 %k
  %x = load float, ptr %at
  %old = load float, ptr %sum
  %new = fadd float %old, %x
  store float %new, ptr %sum
  %next = add nuw i64 %k, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; A read through a list of indices may land anywhere.
; CHECK-LABEL: define void @indirect(
; CHECK-NOT: unchanged
; CHECK: loop:
; CHECK: store float %new, ptr %sum
; CHECK: br i1
define void @indirect(ptr %sum, ptr %list, i64 %n) #0 {
entry:
  br label %loop
loop:
  %k = phi i64 [0, %entry], [%next, %loop]
  %item = getelementptr ptr, ptr %list, i64 %k
  %at = load ptr, ptr %item
  %x = load float, ptr %at
  store float %x, ptr %sum
  %new = fadd float %x, 1.0
  store float %new, ptr %sum
  %next = add nuw i64 %k, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; Other lanes may be watching shared memory.
; CHECK-LABEL: define void @in_shared(
; CHECK-NOT: unchanged
; CHECK: loop:
; CHECK: store float %x, ptr @tile
; CHECK: br i1
define void @in_shared(ptr %row, i64 %n) #0 {
entry:
  br label %loop
loop:
  %k = phi i64 [0, %entry], [%next, %loop]
  %at = getelementptr float, ptr %row, i64 %k
  %x = load float, ptr %at
  store float %x, ptr @tile
  %next = add nuw i64 %k, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

attributes #0 = { "tripod-kernel"="1024" }
attributes #1 = { "tripod-shared"="0" }
