// The geometric functions.

#ifndef TRIPOD_DEVICE_LIB_OPENCL_GEOMETRY_H_
#define TRIPOD_DEVICE_LIB_OPENCL_GEOMETRY_H_

#include "device_lib/opencl/math.h"

namespace tripod::opencl {

template <typename T>
auto dot(T x, T y) {
  auto sum = At(x, 0) * At(y, 0);
  for (int i = 1; i < kSizeOf<T>; ++i) sum = mad(At(x, i), At(y, i), sum);
  return sum;
}

template <typename T>
T cross(T x, T y) {
  T product = {};
  product.xyz = mad(x.yzx, y.zxy, -(x.zxy * y.yzx));
  return product;
}

template <typename V, typename T = Element<V>>
T length(V v) {
  if constexpr (kSizeOf<V> == 1) {
    return fabs(v);
  } else if constexpr (kSizeOf<V> == 2) {
    return hypot(v.x, v.y);
  } else if constexpr (kSizeOf<V> == 3) {
    TRIPOD_HIPS(norm3d, v.x, v.y, v.z);
  } else {
    TRIPOD_HIPS(norm4d, v.x, v.y, v.z, v.w);
  }
}

// Scaling first keeps the length from overflowing. Infinite elements alone give the direction.
template <typename V, typename T = Element<V>>
V normalize(V v) {
  T most = 0;
  for (int i = 0; i < kSizeOf<V>; ++i) most = fmax(most, fabs(At(v, i)));
  v = Map(
      [most](T x) {
        if (__builtin_isinf(most)) return __builtin_isinf(x) ? sign(x) : 0 * x;
        return most == 0 ? x : ldexp(x, -ilogb(most));
      },
      v);
  const T size = length(v);
  return size == 0 ? v : v / size;
}

template <typename T>
auto distance(T x, T y) {
  return length(x - y);
}
template <typename T>
auto fast_length(T x) {
  return sqrt(dot(x, x));
}
template <typename T>
auto fast_distance(T x, T y) {
  return fast_length(x - y);
}
template <typename T>
T fast_normalize(T x) {
  const auto square = dot(x, x);
  return square == 0 ? x : x * rsqrt(square);
}

}  // namespace tripod::opencl

#endif  // TRIPOD_DEVICE_LIB_OPENCL_GEOMETRY_H_
