; A long copy or fill goes in the widest pieces that both sides allow. A short one stays.
; RUN: sm_90 widen-copies

; CHECK: alloca [200 x i8], align 8
; CHECK: load i32, ptr %{{.*}}, align 4
; CHECK: icmp eq i64 %{{.*}}, 50
; CHECK: store i64 72340172838076673, ptr %{{.*}}, align 8
; CHECK: icmp eq i64 %{{.*}}, 25
; CHECK: call void @llvm.memcpy{{.*}} i64 127
define void @kernel(ptr %data) {
  %own = alloca [200 x i8], align 1
  call void @llvm.memcpy.p0.p0.i64(ptr %own, ptr align 4 %data, i64 200, i1 false)
  call void @llvm.memset.p0.i64(ptr %own, i8 1, i64 200, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %data, ptr %own, i64 127, i1 false)
  ret void
}
