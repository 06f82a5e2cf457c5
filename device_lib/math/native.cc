// The hardware's estimates, for a target that has none.

#include "device_lib/math/native.h"

#include "device_lib/math/accurate.h"
#include "device_lib/math/roots.h"

extern "C" {

bool __tripod_native_has_estimates() { return false; }
float __tripod_native_exp2f(float x) { return __tripod_exp2f(x); }
float __tripod_native_log2f(float x) { return __tripod_log2f(x); }
float __tripod_native_reciprocalf(float x) { return 1 / x; }
float __tripod_native_rsqrtf(float x) { return 1 / tripod::math::Sqrt(x); }
double __tripod_native_reciprocal(double x) { return 1 / x; }
double __tripod_native_rsqrt(double x) { return tripod::math::RsqrtEstimate<4>(x); }
float __tripod_native_rounded_reciprocalf(float x) { return 1 / x; }
float __tripod_native_saturatef(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }

}  // extern "C"
