; RUN: sm_90 mark-host-waits

; CHECK: module asm "// Tripod: a kernel may await the host."
define void @kernel(ptr %flag) "tripod-kernel"="1024" {
entry:
  br label %loop
loop:
  %value = load volatile i32, ptr %flag
  %stays = icmp eq i32 %value, 0
  br i1 %stays, label %loop, label %done
done:
  ret void
}
