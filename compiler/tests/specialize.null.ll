; A store through a null argument stays.
; RUN: sm_90 specialize,function(instcombine,simplifycfg) --facts {"block":[1,1,1],"values":[{"offset":0,"size":8,"bits":0}]}

; CHECK: store i32 1, ptr null
; CHECK-NEXT: ret void
define void @kernel(ptr %out) "tripod-kernel"="1024" {
  store i32 1, ptr %out
  ret void
}
