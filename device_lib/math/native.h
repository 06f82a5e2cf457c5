// What a GPU's hardware estimates in an instruction or a few. native.cc has them for every target,
// and a target's own library takes its place. All may take subnormal numbers for zero.

#ifndef TRIPOD_DEVICE_LIB_MATH_NATIVE_H_
#define TRIPOD_DEVICE_LIB_MATH_NATIVE_H_

extern "C" {

// Whether these are the hardware's, and so far cheaper than the accurate functions.
[[gnu::const]] bool __tripod_native_has_estimates();

// Within 2 ULP.
[[gnu::const]] float __tripod_native_exp2f(float x);
// The same, or within 2^-22 between 1/2 and 2.
[[gnu::const]] float __tripod_native_log2f(float x);
// Within 1 ULP.
[[gnu::const]] float __tripod_native_reciprocalf(float x);
// Within 1.52 ULP.
[[gnu::const]] float __tripod_native_rsqrtf(float x);
// Within 2^-50 of the result, for a positive or negative number well inside the range.
[[gnu::const]] double __tripod_native_reciprocal(double x);
[[gnu::const]] double __tripod_native_rsqrt(double x);

// These two give the same bits everywhere: 1 / x correctly rounded, where both are normal numbers,
// and x limited to [0, 1], with 0 for NaN.
[[gnu::const]] float __tripod_native_rounded_reciprocalf(float x);
[[gnu::const]] float __tripod_native_saturatef(float x);

}  // extern "C"

#endif  // TRIPOD_DEVICE_LIB_MATH_NATIVE_H_
