; `while (true) { if (c) continue; last(); break; }` gets a back edge after its body.
; RUN: image close-loops

declare i1 @test()
declare void @last()
declare void @after()

; CHECK-LABEL: @kernel(
; CHECK: {{^}}[[HEADER:[0-9]+]]:
; CHECK-NEXT: call i1 @test()
; CHECK: call void @last()
; CHECK: br label %[[HEADER]]
; CHECK: call void @after()
; CHECK-NOT: while.
define void @kernel() {
entry:
  br label %while.body
while.body:
  %c = call i1 @test()
  br i1 %c, label %if.then, label %if.end
if.then:
  br label %while.body
if.end:
  call void @last()
  br label %while.end
while.end:
  call void @after()
  ret void
}
