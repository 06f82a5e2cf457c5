; Pointers become generic, and variables go where NVIDIA wants them.
; RUN: sm_90 flatten-address-spaces

; CHECK: @tile = addrspace(3) global
; CHECK: @weights = addrspace(4) global
; CHECK: @text = addrspace(1) constant
; CHECK: @table = addrspace(1) constant [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @text to ptr)]
@tile = addrspace(3) global i32 undef #0
@weights = addrspace(4) global i32 0 #1
@text = addrspace(4) constant i8 0
@table = addrspace(1) constant [1 x ptr addrspace(4)] [ptr addrspace(4) @text]

; CHECK-LABEL: define void @kernel(ptr %out)
; CHECK-NEXT: %own = alloca i32, align 4{{$}}
; CHECK-NEXT: call void @llvm.lifetime.start.p0(i64 4, ptr %own)
; CHECK-NEXT: store ptr %own, ptr %out
; CHECK-NEXT: store i32 1, ptr addrspacecast (ptr addrspace(3) @tile to ptr)
define void @kernel(ptr addrspace(1) %out) {
  %own = alloca i32, addrspace(5)
  call void @llvm.lifetime.start.p5(i64 4, ptr addrspace(5) %own)
  %generic = addrspacecast ptr addrspace(5) %own to ptr
  store ptr %generic, ptr addrspace(1) %out
  store i32 1, ptr addrspacecast (ptr addrspace(3) @tile to ptr)
  ret void
}

attributes #0 = { "tripod-shared"="0" }
attributes #1 = { "tripod-visible"="0" }
