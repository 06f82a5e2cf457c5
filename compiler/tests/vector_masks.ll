; A loop's masks stay vectors, unless the loop needs their bits as much.
; RUN: x86-64-v3 vector-masks

; The lanes that enter are unpacked before the loop, and those that have left are packed after it.
; CHECK-LABEL: @halve(
; CHECK: %[[ENTERING:.*]] = bitcast i32 %entering to <32 x i1>
; CHECK: loop:
; CHECK: %[[ACTIVE:.*]] = phi <32 x i1> [ %[[ENTERING]], %entry ], [ %[[STAY:.*]], %loop ]
; CHECK: %[[STAY]] = and <32 x i1> %[[ACTIVE]], %large
; CHECK: %[[LEAVE:.*]] = xor <32 x i1> %[[STAY]], %[[ACTIVE]]
; CHECK: select <32 x i1> %[[LEAVE]], <32 x i32> %half
; CHECK: done:
; CHECK: %[[LAST:.*]] = phi <32 x i1> [ %[[LEAVE]], %loop ]
; CHECK: %[[BITS:.*]] = bitcast <32 x i1> %[[LAST]] to i32
; CHECK: ret i32 %[[BITS]]
define i32 @halve(i32 %entering, <32 x i32> %start, ptr %out) {
entry:
  br label %loop
loop:
  %active = phi i32 [ %entering, %entry ], [ %stay, %loop ]
  %x = phi <32 x i32> [ %start, %entry ], [ %half, %loop ]
  %kept = phi <32 x i32> [ poison, %entry ], [ %result, %loop ]
  %half = lshr <32 x i32> %x, splat (i32 1)
  %large = icmp sgt <32 x i32> %half, splat (i32 9)
  %bits = bitcast <32 x i1> %large to i32
  %stay = and i32 %active, %bits
  %leave = xor i32 %stay, %active
  %leaving = bitcast i32 %leave to <32 x i1>
  %result = select <32 x i1> %leaving, <32 x i32> %half, <32 x i32> %kept
  %none = icmp eq i32 %stay, 0
  br i1 %none, label %done, label %loop
done:
  store <32 x i32> %result, ptr %out
  ret i32 %leave
}

; Nothing is unpacked here, so nothing would be saved.
; CHECK-LABEL: @count(
; CHECK: %active = phi i32
define i32 @count(<32 x i32> %start, ptr %out) {
entry:
  br label %loop
loop:
  %active = phi i32 [ -1, %entry ], [ %stay, %loop ]
  %x = phi <32 x i32> [ %start, %entry ], [ %half, %loop ]
  %half = lshr <32 x i32> %x, splat (i32 1)
  %large = icmp sgt <32 x i32> %half, splat (i32 9)
  %bits = bitcast <32 x i1> %large to i32
  %stay = and i32 %active, %bits
  %lanes = call i32 @llvm.ctpop.i32(i32 %stay)
  %few = icmp ult i32 %lanes, 8
  br i1 %few, label %done, label %loop
done:
  %rest = bitcast i32 %stay to <32 x i1>
  store <32 x i1> %rest, ptr %out
  ret i32 %lanes
}
