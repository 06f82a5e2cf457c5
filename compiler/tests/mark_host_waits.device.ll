; Neither a wait for another block nor a counted loop of volatile loads waits for the host.
; RUN: sm_90 mark-host-waits

; CHECK-NOT: module asm
; CHECK: define void @kernel
define void @kernel(ptr %flag, i32 %n) "tripod-kernel"="1024" {
entry:
  br label %wait
wait:
  %value = load atomic i32, ptr %flag syncscope("device") monotonic, align 4
  %stays = icmp eq i32 %value, 0
  br i1 %stays, label %wait, label %count
count:
  %i = phi i32 [0, %wait], [%next, %count]
  %read = load volatile i32, ptr %flag
  store i32 %read, ptr %flag
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %count, label %done
done:
  ret void
}
