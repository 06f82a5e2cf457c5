; The two back edges of the outer loop meet in a block that stays. Those of an innermost loop need none.
; RUN: sm_90 part-back-edges

; CHECK: outer.backedge:
; CHECK-NEXT: call void @llvm.nvvm.pm.event.mask
; CHECK-NEXT: br label %outer
; CHECK-NOT: call void @llvm.nvvm.pm.event.mask
define void @kernel(ptr %flag) {
entry:
  br label %outer
outer:
  %early = load volatile i1, ptr %flag
  br i1 %early, label %outer, label %inner
inner:
  %late = load volatile i1, ptr %flag
  br i1 %late, label %outer, label %rest
rest:
  %skip = load volatile i1, ptr %flag
  br i1 %skip, label %inner, label %last
last:
  %again = load volatile i1, ptr %flag
  br i1 %again, label %inner, label %done
done:
  ret void
}
