; A name's affixes become template arguments, and the mangling gives the parameters.
; RUN: opencl verify

; CHECK: Vector<__INT32_TYPE__, 4> Builtin1(Vector< float, 4> a0) __asm__("_Z20convert_int4_sat_rteDv4_f");
; CHECK-NEXT: opencl::convert<int, true, 'e'>(a0)
declare <4 x i32> @_Z20convert_int4_sat_rteDv4_f(<4 x float>)

; CHECK: void Builtin2(Vector< float, 3> a0, unsigned long a1, _Float16* a2) { return opencl::vstore<3, true, 'z'>(a0, a1, a2); }
declare void @_Z17vstorea_half3_rtzDv3_fmPU3AS1Dh(<3 x float>, i64, ptr)

; CHECK: __UINT8_TYPE__ Builtin3( char a0) { return Returned<__UINT8_TYPE__>(opencl::abs(a0)); }
declare zeroext i8 @_Z3absc(i8 signext)

; CHECK-NOT: Builtin4
declare float @_Z3sinf(float)

define void @kernel(ptr %p) {
  call <4 x i32> @_Z20convert_int4_sat_rteDv4_f(<4 x float> zeroinitializer)
  call void @_Z17vstorea_half3_rtzDv3_fmPU3AS1Dh(<3 x float> zeroinitializer, i64 0, ptr %p)
  call i8 @_Z3absc(i8 1)
  ret void
}
