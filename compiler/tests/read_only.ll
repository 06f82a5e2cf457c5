; Only loads from an allocation that is never written are tagged.
; RUN: sm_90 mark-read-only,tag-read-only-loads --facts {"block":[64,1,1],"pointers":[{"offset":0,"alignment":4,"region":1},{"offset":8,"alignment":4,"region":1},{"offset":16,"alignment":4,"region":2}]}

; CHECK: %x = load i32, ptr %beside, align 4{{$}}
; CHECK: %y = load i32, ptr %in, align 4, !invariant.load
define void @kernel(ptr %out, ptr %beside, ptr %in) "tripod-kernel"="1024" {
  %x = load i32, ptr %beside
  store i32 %x, ptr %out
  %y = load i32, ptr %in
  store i32 %y, ptr %out
  ret void
}

; CHECK: @through_loaded
; CHECK-NOT: !invariant.load
define void @through_loaded(ptr %out, ptr %beside, ptr %in) "tripod-kernel"="1024" {
  %pointer = load ptr, ptr %in
  store i32 1, ptr %pointer
  ret void
}

define void @polls(ptr %out, ptr %flag, ptr %in) "tripod-kernel"="1024" {
  %ready = load volatile i32, ptr %flag
  %y = load i32, ptr %in
  %sum = add i32 %ready, %y
  store i32 %sum, ptr %out
  ret void
}
