; A thread that skips the load still calls, so the load stays behind its test.
; RUN: x86-64-v4 allow-undefined,function(simplifycfg)

declare noundef i32 @Exchange(i32 noundef)

; CHECK: define i32 @Helper(i32 %value)
define noundef i32 @Helper(i32 noundef %value) {
  ; CHECK: call noundef i32 @Exchange(i32 %value)
  %other = call noundef i32 @Exchange(i32 noundef %value)
  ret i32 %other
}

; CHECK-LABEL: @kernel(ptr noundef %in, i1 noundef %inside)
; CHECK: br i1 %inside
; CHECK: load i32, ptr %in, align 4{{$}}
; CHECK: call i32 @Helper(i32 %value)
define void @kernel(ptr noundef %in, i1 noundef %inside) "tripod-kernel"="1024" {
entry:
  br i1 %inside, label %load, label %join
load:
  %loaded = load i32, ptr %in, !noundef !{}
  br label %join
join:
  %value = phi i32 [ undef, %entry ], [ %loaded, %load ]
  %sum = call noundef i32 @Helper(i32 noundef %value)
  ret void
}
