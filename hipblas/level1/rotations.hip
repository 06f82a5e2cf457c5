// rot and rotm.

#include "hipblas/level1/update.h"

namespace tripod::blas {
namespace {

template <typename S>
struct Rotate {
  static constexpr int kX = kChanges;
  static constexpr int kY = kChanges;

  __device__ bool Start(int64_t /*item*/) {
    c.Load();
    s.Load();
    return true;
  }
  template <typename T>
  __device__ void operator()(T& x, T& y) const {
    const T new_x = Convert<T>(Fma(s.value, Widen(y), c.value * Widen(x)));
    y = Convert<T>(Fma(-Conjugate(s.value), Widen(x), c.value * Widen(y)));
    x = new_x;
  }

  Factor<Real<S>> c;
  Factor<S> s;
};

// The flag says which entries of the matrix are implied: none for -1, all for -2, the diagonal for
// 0, and the others for 1.
template <typename T>
struct Transform {
  static constexpr int kX = kChanges;
  static constexpr int kY = kChanges;

  TRIPOD_BOTH void Read(const T* from) {
    const T flag = from[0];
    is_identity = flag == -2;
    if (is_identity) return;
    xx = flag == 0 ? 1 : from[1];
    yx = flag > 0 ? -1 : from[2];
    xy = flag > 0 ? 1 : from[3];
    yy = flag == 0 ? 1 : from[4];
  }
  __device__ bool Start(int64_t item) {
    if (!parameters.is_null()) Read(parameters.At<T>(item));
    return !is_identity;
  }
  __device__ void operator()(T& x, T& y) const {
    const T new_x = Fma(xy, y, xx * x);
    y = Fma(yx, x, yy * y);
    x = new_x;
  }

  Operand parameters = {};  // Null if the host has read them.
  bool is_identity = false;
  T xx = 0;
  T yx = 0;
  T xy = 0;
  T yy = 0;
};

template <typename T>
hipError_t TransformAll(const Handle& handle, const Call& call, Operand x, Operand y,
                        Operand parameters) {
  if (!handle.scalars_on_host())
    return Update<T>(handle, call.n, call.count, x, y, Transform<T>{parameters});
  for (int64_t item = 0; item < call.count; ++item) {
    if (!parameters.At<T>(item)) return hipErrorInvalidValue;
  }
  const bool shared = !parameters.table && parameters.stride == 0;
  return ForEachGrid(call.count, shared ? kMostRows : 1, [&](int64_t first, unsigned items) {
    Transform<T> operation;
    operation.Read(parameters.At<T>(first));
    return Update<T>(handle, call.n, items, x, y, operation, first);
  });
}

}  // namespace

hipblasStatus_t Rot(const Call& call, Operand x, Operand y, const void* c, const void* s) {
  return Checked<Half, Bfloat>(
      call, {x.is_null(), y.is_null(), !c, !s}, [&]<typename T>(const Handle& handle, T) {
        return UpdateWith<T, Rotate>(handle, call, x, y,
                                     Scalar::Given(call.handle, c, RealOf(call.scalar)),
                                     ScalarOf(call, s));
      });
}

hipblasStatus_t Rotm(const Call& call, Operand x, Operand y, Operand param) {
  return Checked(call, {x.is_null(), y.is_null(), param.is_null()},
                 [&]<typename T>(const Handle& handle, T) {
                   return TransformAll<Real<T>>(handle, call, x, y, param);
                 });
}

}  // namespace tripod::blas
