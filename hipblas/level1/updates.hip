// axpy, copy, scal and swap.

#include "hipblas/level1/update.h"

namespace tripod::blas {
namespace {

template <typename T>
struct AddMultiple {
  static constexpr int kX = kReads;
  static constexpr int kY = kChanges;

  // As in the reference, zero times an infinity or a NaN leaves y alone.
  __device__ bool Start(int64_t /*item*/) {
    alpha.Load();
    return Size(alpha.value) != 0;
  }
  __device__ void operator()(T& x, T& y) const {
    y = Convert<T>(Fma(alpha.value, Widen(x), Widen(y)));
  }

  Factor<Wide<T>> alpha;
};

template <typename S>
struct Multiply {
  static constexpr int kX = kChanges;
  static constexpr int kY = 0;

  __device__ bool Start(int64_t /*item*/) {
    alpha.Load();
    return true;
  }
  template <typename T>
  __device__ void operator()(T& x, T& /*y*/) const {
    x = Convert<T>(alpha.value * Widen(x));
  }

  Factor<S> alpha;
};

// With only x read and only y written, this is a copy.
template <int kUseX, int kUseY>
struct Exchange {
  static constexpr int kX = kUseX;
  static constexpr int kY = kUseY;

  __device__ static bool Start(int64_t /*item*/) { return true; }
  template <typename T>
  __device__ void operator()(T& x, T& y) const {
    const T old = x;
    x = y;
    y = old;
  }
};

}  // namespace

hipblasStatus_t Axpy(const Call& call, const void* alpha, Operand x, Operand y) {
  return Checked<Half, Bfloat>(call, {!alpha}, [&]<typename T>(const Handle& handle, T) {
    const Scalar factor = ScalarOf(call, alpha);
    if (factor.Is(0)) return hipSuccess;
    if (x.is_null() || y.is_null()) return hipErrorInvalidValue;
    return Update<T>(handle, call.n, call.count, x, y, AddMultiple<T>{factor});
  });
}

hipblasStatus_t Copy(const Call& call, Operand x, Operand y) {
  return Checked(call, {x.is_null(), y.is_null()}, [&]<typename T>(const Handle& handle, T) {
    return UpdateParts<T>(handle, call, x, y, Exchange<kReads, kWrites>());
  });
}

hipblasStatus_t Swap(const Call& call, Operand x, Operand y) {
  return Checked(call, {x.is_null(), y.is_null()}, [&]<typename T>(const Handle& handle, T) {
    return UpdateParts<T>(handle, call, x, y, Exchange<kChanges, kChanges>());
  });
}

hipblasStatus_t Scal(const Call& call, const void* alpha, Operand x) {
  Call adjusted = call;
  if (x.increment <= 0) adjusted.n = 0;
  return Checked<Half, Bfloat>(
      adjusted, {!alpha, x.is_null()}, [&]<typename T>(const Handle& handle, T) {
        return UpdateWith<T, Multiply>(handle, call, x, x, ScalarOf(call, alpha));
      });
}

}  // namespace tripod::blas
