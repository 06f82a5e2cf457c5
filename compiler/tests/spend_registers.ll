; 400 blocks of 64 threads fill less than an eighth of a GPU that holds 270,336.
; RUN: sm_90 spend-registers --facts {"block":[16,4,1],"grid":[400,1,1],"resident_threads":270336}

; CHECK: "nvvm.maxntid"="64" "nvvm.minctasm"="4"
define void @kernel() "tripod-kernel"="1024" {
  ret void
}
