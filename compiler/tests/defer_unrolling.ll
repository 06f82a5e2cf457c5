; Only the loop without a pragma is kept from LLVM's unroller.
; RUN: sm_90 defer-unrolling

; CHECK: label %plain, label %asked, !llvm.loop [[PLAIN:![0-9]+]]
; CHECK: [[PLAIN]] = distinct !{[[PLAIN]], [[MARK:![0-9]+]]}
; CHECK-NEXT: [[MARK]] = !{!"llvm.loop.unroll.runtime.disable"
; CHECK-NOT: [[MARK]]
define void @kernel(i1 %again) {
entry:
  br label %plain
plain:
  br i1 %again, label %plain, label %asked
asked:
  br i1 %again, label %asked, label %done, !llvm.loop !0
done:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.enable"}
