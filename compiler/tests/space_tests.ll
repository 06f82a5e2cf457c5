; Only a pointer of unknown origin is compared.
; RUN: x86-64-v4 space-tests

declare i1 @__tripod_is_shared(ptr)
declare i1 @__tripod_is_private(ptr)

; CHECK-LABEL: @known(
; CHECK: and i1 true, false
define i1 @known() {
  %own = alloca i32
  %private = call i1 @__tripod_is_private(ptr %own)
  %shared = call i1 @__tripod_is_shared(ptr %own)
  %both = and i1 %private, %shared
  ret i1 %both
}

; CHECK-LABEL: @unknown(
; CHECK: icmp ult i64 {{.*}}, 16777216
define i1 @unknown(ptr %pointer) {
  %private = call i1 @__tripod_is_private(ptr %pointer)
  ret i1 %private
}
