; An index into shared memory is signed. A conversion that saturates is compares and selects, and
; one to a byte goes by way of a word.
; RUN: x86-64-v4 simplify-operations

@cells = external global [64 x i32] #0
@global = external global [64 x i32]

; CHECK: [[SIGNED:%.*]] = sext i32 %index to i64
; CHECK: %shared = getelementptr i32, ptr @cells, i64 [[SIGNED]]
; CHECK: %other = getelementptr inbounds nuw i32, ptr @global, i64 %wide
; CHECK: fptosi float %x to i32
; CHECK: select {{.*}} i32 2147483647
; CHECK: select {{.*}} i32 -2147483648
; CHECK: select {{.*}} i32 0
; CHECK: [[WORD:%.*]] = fptosi float %x to i32
; CHECK: trunc i32 [[WORD]] to i8
define i32 @kernel(i32 %index, float %x) {
  %wide = zext i32 %index to i64
  %shared = getelementptr inbounds nuw i32, ptr @cells, i64 %wide
  %other = getelementptr inbounds nuw i32, ptr @global, i64 %wide
  %whole = call i32 @llvm.fptosi.sat.i32.f32(float %x)
  %byte = fptoui float %x to i8
  ret i32 %whole
}

attributes #0 = { "tripod-shared"="1" }
