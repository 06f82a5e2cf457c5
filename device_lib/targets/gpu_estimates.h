// Takes a GPU's estimates in double, which have about 20 bits, to all but the last.

#ifndef TRIPOD_DEVICE_LIB_TARGETS_GPU_ESTIMATES_H_
#define TRIPOD_DEVICE_LIB_TARGETS_GPU_ESTIMATES_H_

namespace tripod {

inline double RefineReciprocal(double x, double y) {
  const double error = __builtin_fma(-x, y, 1);
  return __builtin_fma(__builtin_fma(error, error, error), y, y);
}

inline double RefineRsqrt(double x, double y) {
  const double error = __builtin_fma(-x * y, y, 1);
  return __builtin_fma(__builtin_fma(error, 0.375, 0.5), error * y, y);
}

}  // namespace tripod

#endif  // TRIPOD_DEVICE_LIB_TARGETS_GPU_ESTIMATES_H_
