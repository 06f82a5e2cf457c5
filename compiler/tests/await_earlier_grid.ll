; A kernel that loads before it stores gives up the read-only path, and waits first of all. Neither a
; store to shared memory nor one in an earlier turn of a loop keeps ptxas from moving a load.
; RUN: sm_90 await-earlier-grid

@tile = internal addrspace(3) global float undef
@table = internal addrspace(1) constant [2 x float] [float 1.0, float 2.0]

; CHECK: module asm "// Tripod: each kernel awaits the grid before it."
; CHECK: @kernel(ptr noalias %to, ptr readonly %from, i64 %n)
; CHECK-NEXT: entry:
; CHECK-NEXT: call void @llvm.nvvm.griddepcontrol.wait()
define void @kernel(ptr noalias %to, ptr noalias readonly %from, i64 %n) "tripod-kernel"="1024" {
entry:
  store float 0.0, ptr addrspacecast (ptr addrspace(3) @tile to ptr)
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %loop]
  %source = getelementptr float, ptr %from, i64 %i
  %value = load float, ptr %source
  %destination = getelementptr float, ptr %to, i64 %i
  store float %value, ptr %destination
  %next = add i64 %i, 1
  %go = icmp ult i64 %next, %n
  br i1 %go, label %loop, label %done
done:
  ret void
}
