; With more registers, some of these blocks would no longer be resident.
; RUN: sm_90 spend-registers --facts {"block":[33,1,1],"grid":[600,1,1],"resident_threads":270336}

; CHECK: define
; CHECK-NOT: minctasm
define void @kernel() "tripod-kernel"="1024" {
  ret void
}
