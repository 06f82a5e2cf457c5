; Each copy keeps the branch around its load.
; RUN: sm_90 unroll-ahead

; CHECK: unrolled:
; CHECK: br i1 %inside
; CHECK: [[FIRST:%.*]] = load float
; CHECK: phi float [ 0.000000e+00, %unrolled ], [ [[FIRST]],
; CHECK: br i1 %inside
; CHECK: [[SECOND:%.*]] = load float
; CHECK: phi float [ 0.000000e+00, %{{.*}} ], [ [[SECOND]],
; CHECK-NEXT: [[SUM:%.*]] = fadd
; CHECK: br i1 %{{.*}}, label %ahead, label %done
; CHECK: phi float [ %sum.next, %join ], [ [[SUM]],
define float @kernel(ptr %data, i32 %step, i32 %n, i1 %inside) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %join]
  %sum = phi float [0.0, %entry], [%sum.next, %join]
  br i1 %inside, label %read, label %join
read:
  %from = getelementptr float, ptr %data, i32 %i
  %value = load float, ptr %from
  br label %join
join:
  %term = phi float [0.0, %loop], [%value, %read]
  %sum.next = fadd float %sum, %term
  %next = add nsw i32 %i, %step
  %stays = icmp slt i32 %next, %n
  br i1 %stays, label %loop, label %done
done:
  %result = phi float [%sum.next, %join]
  ret float %result
}
