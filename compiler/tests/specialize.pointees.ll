; The known words behind an argument become constants, and the others are still loaded.
; RUN: sm_90 specialize,function(instcombine) --facts {"block":[1,1,1],"pointees":[{"pointer":8,"word":2,"bits":1793}]}

; CHECK: store volatile i32 1793
; CHECK: store volatile i8 7
; CHECK: load i64
; CHECK: load i32
define void @kernel(ptr %out, ptr %texture) "tripod-kernel"="1024" {
  %word = getelementptr i8, ptr %texture, i64 8
  %whole = load i32, ptr %word
  store volatile i32 %whole, ptr %out
  %byte = getelementptr i8, ptr %texture, i64 9
  %part = load i8, ptr %byte
  store volatile i8 %part, ptr %out
  %more = load i64, ptr %word
  store volatile i64 %more, ptr %out
  %elsewhere = getelementptr i8, ptr %out, i64 8
  %other = load i32, ptr %elsewhere
  store volatile i32 %other, ptr %out
  ret void
}
