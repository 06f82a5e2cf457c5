// The math that NVIDIA's hardware does itself. These take the place of device_lib/math's.

#include "device_lib/math/native.h"
#include "device_lib/targets/gpu_estimates.h"

// The directed roundings are IEEE's, so the bits are the same.
#define TRIPOD_ARITHMETIC(T, letter, fma, mode, hardware)                                        \
  T __tripod_##letter##add_##mode(T a, T b) { return __nvvm_add_##hardware##_##letter(a, b); }   \
  T __tripod_##letter##mul_##mode(T a, T b) { return __nvvm_mul_##hardware##_##letter(a, b); }   \
  T __tripod_##letter##div_##mode(T a, T b) { return __nvvm_div_##hardware##_##letter(a, b); }   \
  T __tripod_##letter##sqrt_##mode(T a) { return __nvvm_sqrt_##hardware##_##letter(a); }         \
  T __tripod_##fma##_##mode(T a, T b, T c) { return __nvvm_fma_##hardware##_##letter(a, b, c); } \
  T __tripod_ll2##T##_##mode(long long x) { return __nvvm_ll2##letter##_##hardware(x); }         \
  T __tripod_ull2##T##_##mode(unsigned long long x) { return __nvvm_ull2##letter##_##hardware(x); }
#define TRIPOD_DIRECTED(mode, hardware)             \
  TRIPOD_ARITHMETIC(float, f, fmaf, mode, hardware) \
  TRIPOD_ARITHMETIC(double, d, fma, mode, hardware) \
  float __tripod_double2float_##mode(double x) { return __nvvm_d2f_##hardware(x); }

// Subnormals cost these instructions a scaling, which a kernel that flushes them is spared.
#define TRIPOD_APPROXIMATE(name, ...)                                            \
  (__nvvm_reflect("__CUDA_FTZ") != 0 ? __nvvm_##name##_approx_ftz_f(__VA_ARGS__) \
                                     : __nvvm_##name##_approx_f(__VA_ARGS__))

// Clang has no builtin for it.
double RoughRsqrt(double x) __asm__("llvm.nvvm.rsqrt.approx.ftz.d");

extern "C" {

TRIPOD_DIRECTED(rd, rm)
TRIPOD_DIRECTED(ru, rp)
TRIPOD_DIRECTED(rz, rz)

float __tripod_fast_sinf(float x) { return TRIPOD_APPROXIMATE(sin, x); }
float __tripod_fast_cosf(float x) { return TRIPOD_APPROXIMATE(cos, x); }
float __tripod_fast_exp2f(float x) { return TRIPOD_APPROXIMATE(ex2, x); }
float __tripod_fast_log2f(float x) { return TRIPOD_APPROXIMATE(lg2, x); }
float __tripod_fast_rsqrtf(float x) { return TRIPOD_APPROXIMATE(rsqrt, x); }
float __tripod_fast_dividef(float x, float y) { return TRIPOD_APPROXIMATE(div, x, y); }

bool __tripod_native_has_estimates() { return true; }
float __tripod_native_exp2f(float x) { return __nvvm_ex2_approx_ftz_f(x); }
float __tripod_native_log2f(float x) { return __nvvm_lg2_approx_ftz_f(x); }
float __tripod_native_reciprocalf(float x) { return __nvvm_rcp_approx_ftz_f(x); }
float __tripod_native_rsqrtf(float x) { return __nvvm_rsqrt_approx_ftz_f(x); }
float __tripod_native_saturatef(float x) { return __nvvm_saturate_f(x); }

double __tripod_native_reciprocal(double x) {
  return tripod::RefineReciprocal(x, __nvvm_rcp_approx_ftz_d(x));
}
double __tripod_native_rsqrt(double x) { return tripod::RefineRsqrt(x, RoughRsqrt(x)); }

// From this hardware's estimate, one step rounds every significand correctly.
float __tripod_native_rounded_reciprocalf(float x) {
  const float y = __nvvm_rcp_approx_ftz_f(x);
  return __builtin_fmaf(__builtin_fmaf(-x, y, 1), y, y);
}

// The instruction came with sm_75.
float __tripod_tanhf(float x);
float __tripod_fast_tanhf(float x) {
  if (__nvvm_reflect("__CUDA_ARCH") < 750) return __tripod_tanhf(x);
  asm("/* device_lib */ tanh.approx.f32 %0, %0;" : "+f"(x));
  return x;
}

}  // extern "C"
