// rotg and rotmg, which make rotations. They run where their operands are, with the same bits.

#include "hipblas/level1/vectors.h"

namespace tripod::blas {
namespace {

// Scaled, so that no square overflows or underflows.
template <typename R>
TRIPOD_BOTH R Hypotenuse(R a, R b) {
  const R scale = Size(a) > Size(b) ? Size(a) : Size(b);
  if (scale == 0 || __builtin_isinf(scale)) return Size(a) + Size(b);
  return scale * __builtin_elementwise_sqrt((a / scale * (a / scale)) + (b / scale * (b / scale)));
}

template <typename R>
TRIPOD_BOTH Complex<R> Direction(Complex<R> z) {
  z = z / (Size(z.re) > Size(z.im) ? Size(z.re) : Size(z.im));
  return z / Hypotenuse(z.re, z.im);
}

// a becomes r, and b a number from which c and s can be found again.
template <typename R>
TRIPOD_BOTH void MakeRotation(R& a, R& b, R& c, R& s) {
  if (b == 0 || a == 0) {
    c = b == 0 ? 1 : 0;
    s = 1 - c;
    a = b == 0 ? a : b;
    b = s;
    return;
  }
  const bool a_leads = Size(a) > Size(b);
  const R r = __builtin_elementwise_copysign(Hypotenuse(a, b), a_leads ? a : b);
  c = a / r;
  s = b / r;
  a = r;
  const R inverse = c != 0 ? 1 / c : 1;
  b = a_leads ? s : inverse;
}

// r has the direction of a, and b stays.
template <typename R>
TRIPOD_BOTH void MakeRotation(Complex<R>& a, Complex<R>& b, R& c, Complex<R>& s) {
  if (Size(b) == 0) {
    c = 1;
    s = {};
    return;
  }
  const R modulus = Hypotenuse(a.re, a.im);
  const R length = Hypotenuse(modulus, Hypotenuse(b.re, b.im));
  const Complex<R> direction = modulus == 0 ? Complex<R>{1, 0} : Direction(a);
  c = modulus / length;
  s = direction * (Conjugate(b) / length);
  a = length * direction;
}

template <typename T>
struct Givens {
  TRIPOD_BOTH void operator()(int64_t item) const {
    MakeRotation(*operands[0].At<T>(item), *operands[1].At<T>(item), *operands[2].At<Real<T>>(item),
                 *operands[3].At<T>(item));
  }
  Operand operands[4];
};

// Hammarling's rotation without roots, as Lawson, Hanson, Kincaid and Krogh define it for BLAS.
template <typename R>
class ModifiedRotation {
 public:
  TRIPOD_BOTH ModifiedRotation(R& d1, R& d2, R& x1, R y1) {
    const R p1 = d1 * x1;
    const R p2 = d2 * y1;
    if (d1 >= 0 && p2 == 0) {
      flag_ = -2;
    } else if (d1 >= 0 && Size(p1 * x1) > Size(p2 * y1) && p2 / p1 * (y1 / x1) > -1) {
      Set(0, 1, -y1 / x1, p2 / p1, 1);
      const R u = 1 - (h_[2] * h_[1]);
      d1 /= u, d2 /= u, x1 *= u;
    } else if (d1 >= 0 && Size(p1 * x1) <= Size(p2 * y1) && p2 * y1 >= 0) {
      Set(1, p1 / p2, -1, 1, x1 / y1);
      const R u = 1 + (h_[0] * h_[3]);
      const R old = d1;
      d1 = d2 / u, d2 = old / u, x1 = y1 * u;
    } else {
      d1 = d2 = x1 = 0;
    }
    if (flag_ == -2) return;
    x1 *= Rescale(d1, 0);
    Rescale(d2, 1);
  }

  // The entries that the flag implies are left as they were.
  TRIPOD_BOTH void Store(R* parameters) const {
    parameters[0] = flag_;
    for (int i = 0; i < 4; ++i) {
      const bool on_diagonal = i % 3 == 0;
      if (flag_ == -1 || flag_ == (on_diagonal ? 1 : 0)) parameters[i + 1] = h_[i];
    }
  }

 private:
  TRIPOD_BOTH void Set(R flag, R h11, R h21, R h12, R h22) {
    flag_ = flag, h_[0] = h11, h_[1] = h21, h_[2] = h12, h_[3] = h22;
  }

  // Brings a weight near 1, and returns the factor that its row has taken on.
  TRIPOD_BOTH R Rescale(R& weight, int row) {
    constexpr R kStep = 4096;
    R factor = 1;
    while (weight != 0 && __builtin_isfinite(weight) &&
           (Size(weight) <= 1 / (kStep * kStep) || Size(weight) >= kStep * kStep)) {
      const R step = Size(weight) < 1 ? 1 / kStep : kStep;
      weight /= step * step;
      factor *= step;
      flag_ = -1;
    }
    h_[row] *= factor;
    h_[row + 2] *= factor;
    return factor;
  }

  R flag_ = -1;
  R h_[4] = {};  // By columns.
};

template <typename R>
struct ModifiedGivens {
  TRIPOD_BOTH void operator()(int64_t item) const {
    ModifiedRotation<R>(*operands[0].At<R>(item), *operands[1].At<R>(item),
                        *operands[2].At<R>(item), *operands[3].At<R>(item))
        .Store(operands[4].At<R>(item));
  }
  Operand operands[5];
};

template <typename Function>
__global__ void ForItemsKernel(Function function, int64_t count) {
  const int64_t step = int64_t{gridDim.x} * blockDim.x;
  for (int64_t item = (blockIdx.x * blockDim.x) + threadIdx.x; item < count; item += step)
    function(item);
}

template <typename Function>
hipError_t ForItems(const Handle& handle, int64_t count, const Function& function) {
  constexpr unsigned kThreads = 64;
  if (!handle.scalars_on_host())
    return Launch(handle, ForItemsKernel<Function>, std::min(DivideUp(count, kThreads), kMostRows),
                  kThreads, function, count);
  for (const Operand& operand : function.operands) {
    if (operand.table && std::count(operand.table, operand.table + count, nullptr) != 0)
      return hipErrorInvalidValue;
  }
  for (int64_t item = 0; item < count; ++item) function(item);
  return hipSuccess;
}

}  // namespace

hipblasStatus_t Rotg(const Call& call, Operand a, Operand b, Operand c, Operand s) {
  return Checked(call, {a.is_null(), b.is_null(), c.is_null(), s.is_null()},
                 [&]<typename T>(const Handle& handle, T) {
                   return ForItems(handle, call.count, Givens<T>{{a, b, c, s}});
                 });
}

hipblasStatus_t Rotmg(const Call& call, Operand d1, Operand d2, Operand x1, Operand y1,
                      Operand param) {
  return Checked(call, {d1.is_null(), d2.is_null(), x1.is_null(), y1.is_null(), param.is_null()},
                 [&]<typename T>(const Handle& handle, T) {
                   return ForItems(handle, call.count,
                                   ModifiedGivens<Real<T>>{{d1, d2, x1, y1, param}});
                 });
}

}  // namespace tripod::blas
