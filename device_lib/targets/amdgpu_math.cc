// The fast intrinsics and the estimates that AMD's hardware has instructions for.

#include "device_lib/math/native.h"
#include "device_lib/targets/gpu_estimates.h"

namespace {

constexpr float kTurnsPerRadian = 0.159154943091895336F;

// Before gfx10 the instructions take at most 256 turns.
float Turns(float x) { return __builtin_amdgcn_fractf(x * kTurnsPerRadian); }

}  // namespace

extern "C" {

float __tripod_fast_sinf(float x) {
  return __builtin_amdgcn_sinf(Turns(__builtin_fabsf(x))) * __builtin_copysignf(1, x);
}
float __tripod_fast_cosf(float x) { return __builtin_amdgcn_cosf(Turns(__builtin_fabsf(x))); }
// The code generator scales subnormals for these two, unless the kernel flushes them.
float __tripod_fast_exp2f(float x) { return __builtin_elementwise_exp2(x); }
float __tripod_fast_log2f(float x) { return __builtin_elementwise_log2(x); }
float __tripod_fast_dividef(float x, float y) { return x * __builtin_amdgcn_rcpf(y); }

bool __tripod_native_has_estimates() { return true; }
float __tripod_native_exp2f(float x) { return __builtin_amdgcn_exp2f(x); }
float __tripod_native_log2f(float x) { return __builtin_amdgcn_logf(x); }
float __tripod_native_reciprocalf(float x) { return __builtin_amdgcn_rcpf(x); }
float __tripod_native_rsqrtf(float x) { return __builtin_amdgcn_rsqf(x); }

double __tripod_native_reciprocal(double x) {
  return tripod::RefineReciprocal(x, __builtin_amdgcn_rcp(x));
}
double __tripod_native_rsqrt(double x) { return tripod::RefineRsqrt(x, __builtin_amdgcn_rsq(x)); }

}  // extern "C"
