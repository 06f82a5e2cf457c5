; Only the loop that ends by wrapping around is marked.
; RUN: sm_90 keep-rolled

; CHECK: br i1 %above, label %down, label %up, !llvm.loop
; CHECK: br i1 %below, label %up, label %done{{$}}
; CHECK: llvm.loop.unroll.disable
define void @kernel(i32 %n) {
entry:
  br label %down
down:
  %i = phi i32 [%n, %entry], [%i.next, %down]
  %i.next = add i32 %i, -4
  %above = icmp ult i32 %i.next, -3
  br i1 %above, label %down, label %up
up:
  %j = phi i32 [%n, %down], [%j.next, %up]
  %j.next = add i32 %j, 4
  %below = icmp ult i32 %j.next, 100
  br i1 %below, label %up, label %done
done:
  ret void
}
