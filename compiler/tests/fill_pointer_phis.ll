; Poison gives way to the object of the other path.

@tile = addrspace(3) global [64 x float] poison

; CHECK: %global = phi ptr [ %data, %entry ], [ %element, %body ]
; CHECK: %shared = phi ptr [ addrspacecast (ptr addrspace(3) @tile to ptr), %entry ], [ %cell, %body ]
; CHECK: %unknown = phi ptr [ poison, %entry ], [ %loaded, %body ]
define void @kernel(ptr %data, i64 %i, i1 %skip) {
entry:
  br i1 %skip, label %done, label %body
body:
  %element = getelementptr float, ptr %data, i64 %i
  %cell = getelementptr float, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %i
  %loaded = load ptr, ptr %data
  br label %done
done:
  %global = phi ptr [poison, %entry], [%element, %body]
  %shared = phi ptr [poison, %entry], [%cell, %body]
  %unknown = phi ptr [poison, %entry], [%loaded, %body]
  ret void
}
