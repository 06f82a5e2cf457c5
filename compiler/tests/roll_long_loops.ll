; The outer loop of a huge nest stays, and its short inner one is unrolled. A small nest goes whole.
; RUN: x86-64-v4 roll-long-loops,function(loop-unroll<O3>)

declare void @Work(i32)

; CHECK-LABEL: @huge(
; CHECK-COUNT-4: call void @Work
; CHECK-NOT: call void @Work
; CHECK: icmp ult i32 %next_i, 1000
define void @huge() {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %next_i, %end ]
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %next_j, %inner ]
  call void @Work(i32 %j)
  %next_j = add i32 %j, 1
  %more_j = icmp ult i32 %next_j, 4
  br i1 %more_j, label %inner, label %end, !llvm.loop !0
end:
  %next_i = add i32 %i, 1
  %more_i = icmp ult i32 %next_i, 1000
  br i1 %more_i, label %outer, label %done, !llvm.loop !1
done:
  ret void
}

; CHECK-LABEL: @modest(
; CHECK: call void @Work(i32 99)
define void @modest() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @Work(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 100
  br i1 %more, label %loop, label %done, !llvm.loop !2
done:
  ret void
}

!0 = distinct !{!0, !3}
!1 = distinct !{!1, !3}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.enable"}
