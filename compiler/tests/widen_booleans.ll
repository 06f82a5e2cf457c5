; Conditions are combined as the signs of integers.
; RUN: x86-64-v3 widen-booleans

; CHECK-LABEL: @doubles(
; CHECK: %[[BOTH:.*]] = and <8 x i64>
; CHECK-NEXT: %[[FROZEN:.*]] = freeze <8 x i64> %[[BOTH]]
; CHECK-NEXT: %[[SIGN:.*]] = icmp slt <8 x i64> %[[FROZEN]], zeroinitializer
; CHECK-NEXT: select <8 x i1> %[[SIGN]],
define <8 x double> @doubles(<8 x double> %a, <8 x double> %b, <8 x double> %c) {
  %low = fcmp olt <8 x double> %a, %b
  %high = fcmp olt <8 x double> %b, %c
  %both = and <8 x i1> %low, %high
  %frozen = freeze <8 x i1> %both
  %x = select <8 x i1> %frozen, <8 x double> %a, <8 x double> %c
  ret <8 x double> %x
}

; Mixed widths meet at a word, as phis do. One register is enough for the test.
; CHECK-LABEL: @loop(
; CHECK: %[[ACTIVE:.*]] = phi <16 x i32> [ splat (i32 -1), %entry ], [ %[[STAY:.*]], %loop ]
; CHECK: %[[LARGE:.*]] = sext <16 x i1> %large to <16 x i32>
; CHECK: %[[STAY]] = select <16 x i1> %{{.*}}, <16 x i32> %[[LARGE]], <16 x i32> zeroinitializer
; CHECK: %[[ANY:.*]] = or <8 x i32>
; CHECK: %[[SIGNS:.*]] = icmp slt <8 x i32> %[[ANY]], zeroinitializer
; CHECK: %[[BITS:.*]] = bitcast <8 x i1> %[[SIGNS]] to i8
; CHECK: icmp eq i8 %[[BITS]], 0
define <16 x i64> @loop(<16 x i64> %start) {
entry:
  br label %loop
loop:
  %active = phi <16 x i1> [ splat (i1 true), %entry ], [ %stay, %loop ]
  %x = phi <16 x i64> [ %start, %entry ], [ %half, %loop ]
  %half = lshr <16 x i64> %x, splat (i64 1)
  %large = icmp sgt <16 x i64> %half, splat (i64 9)
  %stay = select <16 x i1> %active, <16 x i1> %large, <16 x i1> zeroinitializer
  %bits = bitcast <16 x i1> %stay to i16
  %none = icmp eq i16 %bits, 0
  br i1 %none, label %done, label %loop
done:
  ret <16 x i64> %half
}
