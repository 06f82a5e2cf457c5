; One function's assembly counts for its callees too.
; RUN: gfx1100 whole-registers

; CHECK: define void @callee() #0
; CHECK: define void @kernel(i16 %x) #0
; CHECK: attributes #0 = { "target-features"="+wavefrontsize32,-real-true16" }
define void @callee() "target-features"="+wavefrontsize32" {
  ret void
}

define void @kernel(i16 %x) "target-features"="+wavefrontsize32" {
  call void asm sideeffect "", "v"(i16 %x)
  ret void
}
