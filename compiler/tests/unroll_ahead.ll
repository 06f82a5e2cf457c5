; The first iteration's test, which may overflow, decides whether two run as one.
; RUN: sm_90 unroll-ahead

; CHECK: ahead:
; CHECK: [[SECOND:%.*]] = add i32 %{{.*}}, %step
; CHECK-NEXT: [[STAYS:%.*]] = icmp slt i32 [[SECOND]], %n
; CHECK-NEXT: br i1 [[STAYS]], label %unrolled, label %loop
; CHECK: unrolled:
; CHECK-COUNT-2: load float
; CHECK-NEXT: [[SUM:%.*]] = fadd
; CHECK: br i1 %{{.*}}, label %ahead, label %done
; CHECK: phi float [ %sum.next, %loop ], [ [[SUM]], %unrolled ]
; CHECK: llvm.loop.unroll.disable
define float @kernel(ptr %data, i32 %step, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %sum = phi float [0.0, %entry], [%sum.next, %loop]
  %from = getelementptr float, ptr %data, i32 %i
  %term = load float, ptr %from
  %sum.next = fadd float %sum, %term
  %next = add nsw i32 %i, %step
  %stays = icmp slt i32 %next, %n
  br i1 %stays, label %loop, label %done
done:
  %result = phi float [%sum.next, %loop]
  ret float %result
}
