; A read moves into the one branch that uses it, but not past a store.
; RUN: --observed=1 x86-64-v4 sink-shared-reads

@total = internal addrspace(3) global i32 undef "tripod-shared"="0"

; CHECK-LABEL: @used_by_some(
; CHECK-NEXT: entry:
; CHECK-NEXT: br i1 %uses
; CHECK: use:
; CHECK-NEXT: %value = load
define void @used_by_some(i1 %uses, ptr %out) {
entry:
  %value = load i32, ptr addrspacecast (ptr addrspace(3) @total to ptr)
  br i1 %uses, label %use, label %done
use:
  store i32 %value, ptr %out
  br label %done
done:
  ret void
}

; CHECK-LABEL: @before_a_store(
; CHECK-NEXT: entry:
; CHECK-NEXT: %value = load
define void @before_a_store(i1 %uses, ptr %out) {
entry:
  %value = load i32, ptr addrspacecast (ptr addrspace(3) @total to ptr)
  store i32 0, ptr %out
  br i1 %uses, label %use, label %done
use:
  store i32 %value, ptr %out
  br label %done
done:
  ret void
}
