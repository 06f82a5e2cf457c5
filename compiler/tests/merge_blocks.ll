; Of 9 blocks, 8 become 2. Those load before they store, and have no test of the bound.
; RUN: sm_90 merge-blocks --facts {"block":[32,1,1],"grid":[9,1,1],"resident_threads":32}

; CHECK: module asm "// Tripod: merged blocks: 3"
; CHECK: add {{.*}}, 192
; CHECK: store
; CHECK-COUNT-4: load float
; CHECK-NOT: br
; CHECK-COUNT-4: store float
define void @kernel(ptr %out, ptr %in) "tripod-kernel"="32" {
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %thread = call range(i32 0, 32) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %first = shl nuw i32 %block, 5
  %i = add nuw i32 %first, %thread
  %inside = icmp ult i32 %i, 270
  br i1 %inside, label %work, label %end
work:
  %from = getelementptr float, ptr %in, i32 %i
  %value = load float, ptr %from
  %to = getelementptr float, ptr %out, i32 %i
  store float %value, ptr %to
  br label %end
end:
  ret void
}
