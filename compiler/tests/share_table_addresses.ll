; Columns share one hidden address.
; RUN: gfx942 share-table-addresses

@table = addrspace(4) constant [1024 x float] zeroinitializer

; CHECK: %[[TABLE:.*]] = call ptr addrspace(4) @llvm.amdgcn.readfirstlane.p4(ptr addrspace(4) @table)
; CHECK-NEXT: %first = getelementptr inbounds float, ptr addrspace(4) %[[TABLE]], i64 %row
; CHECK-NEXT: load
; CHECK-NEXT: %[[COLUMN:.*]] = getelementptr i8, ptr addrspace(4) %[[TABLE]], i64 128
; CHECK-NEXT: %second = getelementptr inbounds float, ptr addrspace(4) %[[COLUMN]], i64 %row
define float @kernel(i64 %row) {
  %first = getelementptr inbounds float, ptr addrspace(4) @table, i64 %row
  %a = load float, ptr addrspace(4) %first
  %second = getelementptr inbounds float, ptr addrspace(4) getelementptr inbounds (i8, ptr addrspace(4) @table, i64 128), i64 %row
  %b = load float, ptr addrspace(4) %second
  %sum = fadd float %a, %b
  ret float %sum
}
