; Poison gives way to the object of the other path, or else to zero.
; RUN: sm_90 fill-undefined

@tile = addrspace(3) global [64 x float] poison

; CHECK: %half = insertelement <2 x i64> zeroinitializer, i64 %i, i32 0
; CHECK: %global = phi ptr [ %data, %entry ], [ %element, %body ]
; CHECK: %shared = phi ptr [ addrspacecast (ptr addrspace(3) @tile to ptr), %entry ], [ %cell, %body ]
; CHECK: %unknown = phi ptr [ null, %entry ], [ %loaded, %body ]
; CHECK: %index = phi i64 [ 0, %entry ], [ %i, %body ]
; CHECK: %pair = phi <2 x i64> [ <i64 7, i64 0>, %entry ], [ %half, %body ]
define void @kernel(ptr %data, i64 %i, i1 %skip) {
entry:
  br i1 %skip, label %done, label %body
body:
  %element = getelementptr float, ptr %data, i64 %i
  %cell = getelementptr float, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %i
  %loaded = load ptr, ptr %data
  %half = insertelement <2 x i64> poison, i64 %i, i32 0
  br label %done
done:
  %global = phi ptr [poison, %entry], [%element, %body]
  %shared = phi ptr [poison, %entry], [%cell, %body]
  %unknown = phi ptr [poison, %entry], [%loaded, %body]
  %index = phi i64 [undef, %entry], [%i, %body]
  %pair = phi <2 x i64> [<i64 7, i64 poison>, %entry], [%half, %body]
  ret void
}
