// The values of level 1, against long double and against the reference BLAS.

#include <algorithm>

#include "conformance/blas/fixture.h"
#include "conformance/blas/reference.h"

namespace tripod::conformance {
namespace {

struct Shape {
  int n;
  int incx;
  int incy;
  int offset = 0;
};

// The same vectors on the device, for the reference, and in long double.
template <typename T>
struct Pair : Shape {
  explicit Pair(Shape shape)
      : Shape(shape),
        x(Numbers<T>(Room(), 1)),
        y(Numbers<T>(Room(), 2)),
        exact_x(Widen(x)),
        exact_y(Widen(y)),
        buffer_x(x),
        buffer_y(y) {}

  [[nodiscard]] size_t Room() const { return 4 + (std::max(n, 0) * size_t{3}); }

  // Goes through the exact elements in order.
  template <typename Function>
  void ForEach(Function function) {
    for (int i = 0; i < n; ++i)
      function(exact_x[offset + Place(i, n, incx)], exact_y[offset + Place(i, n, incy)]);
  }

  // The errors of elements that are changed again and again add up.
  void Check(int roundings) const {
    const long double bound =
        roundings * kEpsilon<T> * (incx == 0 || incy == 0 ? std::max(n, 1) : 1);
    ExpectNear(buffer_x.Read(), exact_x, bound);
    ExpectNear(buffer_y.Read(), exact_y, bound);
    ExpectNear(buffer_x.Read(), Widen(x), 2 * bound);
    ExpectNear(buffer_y.Read(), Widen(y), 2 * bound);
  }

  std::vector<T> x;
  std::vector<T> y;
  std::vector<Exact> exact_x;
  std::vector<Exact> exact_y;
  Buffer<T> buffer_x;
  Buffer<T> buffer_y;
  T* host_x = x.data() + offset;
  T* host_y = y.data() + offset;
  T* device_x = buffer_x.data() + offset;
  T* device_y = buffer_y.data() + offset;
};

template <typename T, typename Function>
void ForShapes(Function function) {
  for (const Shape& shape : std::initializer_list<Shape>{{-1, 1, 1},
                                                         {0, 1, 1},
                                                         {1, 1, 1},
                                                         {33, 1, 1},
                                                         {1027, 1, 1, 1},
                                                         {40001, 1, 1},
                                                         {500, 2, 3},
                                                         {500, -1, 1},
                                                         {500, 2, -3},
                                                         {9000, -2, -2},
                                                         {9, 0, 1},
                                                         {9, 1, 0},
                                                         {9, 0, 0}}) {
    SCOPED_TRACE(testing::Message() << shape.n << " by " << shape.incx << " and " << shape.incy);
    Pair<T> pair(shape);
    function(pair);
  }
}

template <typename T>
class Level1 : public Blas {
 protected:
  template <typename S, typename Routine>
  void CheckRot(Routine routine, const std::string& name) {
    const Real<T> c = 0.6;
    S s = Numbers<S>(1, 3)[0];
    s *= Real<T>{0.8} / std::abs(s);
    ForShapes<T>([&](Pair<T>& p) {
      Call(routine, p.n, p.device_x, p.incx, p.device_y, p.incy, &c, &s);
      p.ForEach([&](Exact& x, Exact& y) {
        std::tie(x, y) =
            std::pair((Exact(c) * x) + (Exact(s) * y), (Exact(c) * y) - (std::conj(Exact(s)) * x));
      });
      // The rotation with a complex sine is LAPACK's, not BLAS's.
      if constexpr (kIsComplex<S>) {
        p.x.assign(p.exact_x.begin(), p.exact_x.end());
        p.y.assign(p.exact_y.begin(), p.exact_y.end());
      } else {
        Reference(name, &p.n, p.host_x, &p.incx, p.host_y, &p.incy, &c, &s);
      }
      p.Check(3);
    });
  }

  template <typename S, typename Routine>
  void CheckScal(Routine routine, const std::string& name) {
    const S alpha = Numbers<S>(1, 3)[0];
    ForShapes<T>([&](Pair<T>& p) {
      Call(routine, p.n, &alpha, p.device_x, p.incx);
      Reference(name, &p.n, &alpha, p.host_x, &p.incx);
      if (p.incx > 0) p.ForEach([&](Exact& x, Exact&) { x *= Exact(alpha); });
      p.Check(2);
    });
  }
};
TYPED_TEST_SUITE(Level1, Elements);

TYPED_TEST(Level1, Rot) {
  using T = TypeParam;
  this->template CheckRot<Real<T>>(For<T>(hipblasSrot, hipblasDrot, hipblasCsrot, hipblasZdrot),
                                   For<T>("srot", "drot", "csrot", "zdrot"));
  if constexpr (kIsComplex<T>)
    this->template CheckRot<T>(For<T>(0, 0, hipblasCrot, hipblasZrot), "");
}

TYPED_TEST(Level1, Scal) {
  using T = TypeParam;
  this->template CheckScal<T>(For<T>(hipblasSscal, hipblasDscal, hipblasCscal, hipblasZscal),
                              Letter<T>() + "scal");
  if constexpr (kIsComplex<T>)
    this->template CheckScal<Real<T>>(For<T>(0, 0, hipblasCsscal, hipblasZdscal),
                                      For<T>(0, 0, "csscal", "zdscal"));
}

TYPED_TEST(Level1, Axpy) {
  using T = TypeParam;
  const T alpha = Numbers<T>(1, 3)[0];
  ForShapes<T>([&](Pair<T>& p) {
    this->Call(For<T>(hipblasSaxpy, hipblasDaxpy, hipblasCaxpy, hipblasZaxpy), p.n, &alpha,
               p.device_x, p.incx, p.device_y, p.incy);
    Reference(Letter<T>() + "axpy", &p.n, &alpha, p.host_x, &p.incx, p.host_y, &p.incy);
    p.ForEach([&](Exact& x, Exact& y) { y += Exact(alpha) * x; });
    p.Check(3);
  });
}

TYPED_TEST(Level1, SwapAndCopy) {
  using T = TypeParam;
  ForShapes<T>([&](Pair<T>& p) {
    this->Call(For<T>(hipblasSswap, hipblasDswap, hipblasCswap, hipblasZswap), p.n, p.device_x,
               p.incx, p.device_y, p.incy);
    Reference(Letter<T>() + "swap", &p.n, p.host_x, &p.incx, p.host_y, &p.incy);
    p.ForEach([](Exact& x, Exact& y) { std::swap(x, y); });
    p.Check(0);
    this->Call(For<T>(hipblasScopy, hipblasDcopy, hipblasCcopy, hipblasZcopy), p.n, p.device_x,
               p.incx, p.device_y, p.incy);
    Reference(Letter<T>() + "copy", &p.n, p.host_x, &p.incx, p.host_y, &p.incy);
    p.ForEach([](Exact& x, Exact& y) { y = x; });
    p.Check(0);
  });
}

// A sum of n terms in any order is within n roundings of the sum of their sizes. Ours is a tree
// with short leaves, and is held to 8.
template <typename T>
void CheckSum(T got, T reference, Exact exact, long double sizes, int n) {
  EXPECT_LE(std::abs(Exact(got) - exact), 8 * kEpsilon<T> * sizes);
  EXPECT_LE(std::abs(Exact(got) - Exact(reference)), (8 + std::max(n, 0)) * kEpsilon<T> * sizes);
}

TYPED_TEST(Level1, Dots) {
  using T = TypeParam;
  for (const bool conjugates : {false, true}) {
    ForShapes<T>([&](Pair<T>& p) {
      T got = 7;
      this->Call(conjugates ? For<T>(hipblasSdot, hipblasDdot, hipblasCdotc, hipblasZdotc)
                            : For<T>(hipblasSdot, hipblasDdot, hipblasCdotu, hipblasZdotu),
                 p.n, p.device_x, p.incx, p.device_y, p.incy, &got);
      Exact sum = 0;
      long double sizes = 0;
      p.ForEach([&](Exact& x, Exact& y) {
        sum += (conjugates ? std::conj(x) : x) * y, sizes += std::abs(x * y);
      });
      const std::string complex = conjugates ? "dotc" : "dotu";
      CheckSum(got,
               Reference<T>(Letter<T>() + (kIsComplex<T> ? complex : "dot"), &p.n, p.host_x,
                            &p.incx, p.host_y, &p.incy),
               sum, sizes, p.n);
    });
  }
}

long double Size(Exact x) { return std::abs(x.real()) + std::abs(x.imag()); }

TYPED_TEST(Level1, AsumAndNrm2) {
  using T = TypeParam;
  const std::string letters = For<T>("s", "d", "sc", "dz");
  ForShapes<T>([&](Pair<T>& p) {
    long double sizes = 0;
    long double squares = 0;
    p.ForEach(
        [&](Exact& x, Exact&) { sizes += p.incx > 0 ? Size(x) : 0, squares += std::norm(x); });
    Real<T> got = 7;
    this->Call(For<T>(hipblasSasum, hipblasDasum, hipblasScasum, hipblasDzasum), p.n, p.device_x,
               p.incx, &got);
    CheckSum(got, Reference<Real<T>>(letters + "asum", &p.n, p.host_x, &p.incx), sizes, sizes, p.n);
    this->Call(For<T>(hipblasSnrm2, hipblasDnrm2, hipblasScnrm2, hipblasDznrm2), p.n, p.device_x,
               p.incx, &got);
    CheckSum(got, Reference<Real<T>>(letters + "nrm2", &p.n, p.host_x, &p.incx), std::sqrt(squares),
             std::sqrt(squares), p.n);
  });
}

TYPED_TEST(Level1, Nrm2NeitherOverflowsNorUnderflows) {
  using T = TypeParam;
  using Limits = std::numeric_limits<Real<T>>;
  for (const Real<T> unit : {Limits::max() / 8, Limits::min(), Limits::denorm_min(),
                             std::sqrt(Limits::max()), Real<T>{0}}) {
    const Buffer<T> x({3 * unit, 0, -4 * unit});
    Real<T> got = 7;
    this->Call(For<T>(hipblasSnrm2, hipblasDnrm2, hipblasScnrm2, hipblasDznrm2), 3, x.data(), 1,
               &got);
    EXPECT_LE(std::abs(got - (5.0L * unit)), 10 * kEpsilon<T> * unit) << unit;
  }
}

TYPED_TEST(Level1, AmaxAndAmin) {
  using T = TypeParam;
  ForShapes<T>([&](Pair<T>& p) {
    int got = -7;
    this->Call(For<T>(hipblasIsamax, hipblasIdamax, hipblasIcamax, hipblasIzamax), p.n, p.device_x,
               p.incx, &got);
    EXPECT_EQ(got, Reference<int>("i" + Letter<T>() + "amax", &p.n, p.host_x, &p.incx));
    std::vector<long double> sizes;
    if (p.incx > 0) p.ForEach([&](Exact& x, Exact&) { sizes.push_back(Size(x)); });
    this->Call(For<T>(hipblasIsamin, hipblasIdamin, hipblasIcamin, hipblasIzamin), p.n, p.device_x,
               p.incx, &got);
    EXPECT_EQ(got, sizes.empty() ? 0 : std::ranges::min_element(sizes) - sizes.begin() + 1);
  });
}

TYPED_TEST(Level1, Rotg) {
  using T = TypeParam;
  std::vector<T> values = Numbers<T>(4, 1);
  values.insert(values.end(), {0, std::numeric_limits<Real<T>>::max() / 4,
                               std::numeric_limits<Real<T>>::min() * 4});
  for (const T a : values) {
    for (const T b : values) {
      std::vector<T> got = {a, b, 0, 0};
      std::vector<T> wanted = got;
      const Buffer<T> cells(got);
      for (const auto& [mode, at] : {std::pair(HIPBLAS_POINTER_MODE_HOST, got.data()),
                                     {HIPBLAS_POINTER_MODE_DEVICE, cells.data()}}) {
        this->Call(hipblasSetPointerMode, mode);
        this->Call(For<T>(hipblasSrotg, hipblasDrotg, hipblasCrotg, hipblasZrotg), at, at + 1,
                   at + 2, at + 3);
      }
      EXPECT_EQ(cells.Read(), got);
      Reference(Letter<T>() + "rotg", wanted.data(), &wanted[1], &wanted[2], &wanted[3]);
      for (int i = 0; i < 4; ++i) {
        if (got[i] == wanted[i]) continue;  // Infinities have no difference.
        // r is as small as a and b are, and the others are measured against 1.
        const long double scale = std::max(std::abs(Exact(wanted[i])), i == 0 ? 0.0L : 1.0L);
        EXPECT_LE(std::abs(Exact(got[i]) - Exact(wanted[i])), 6 * kEpsilon<T> * scale)
            << a << ", " << b << ", " << i;
      }
    }
  }
}

template <typename T>
using Modified = Level1<T>;
using Reals = testing::Types<float, double>;
TYPED_TEST_SUITE(Modified, Reals);

TYPED_TEST(Modified, Rotm) {
  using T = TypeParam;
  for (const T flag : {-2.0F, -1.0F, 0.0F, 1.0F}) {
    const T given[] = {flag, 0.25, -0.125, 0.5, -0.375};
    const long double xx = flag == 0 ? 1 : given[1];
    const long double yx = flag > 0 ? -1 : given[2];
    const long double xy = flag > 0 ? 1 : given[3];
    const long double yy = flag == 0 ? 1 : given[4];
    ForShapes<T>([&](Pair<T>& p) {
      this->Call(For<T>(hipblasSrotm, hipblasDrotm), p.n, p.device_x, p.incx, p.device_y, p.incy,
                 given);
      Reference(Letter<T>() + "rotm", &p.n, p.host_x, &p.incx, p.host_y, &p.incy, given);
      if (flag != -2)
        p.ForEach([&](Exact& x, Exact& y) {
          std::tie(x, y) = std::pair((xx * x) + (xy * y), (yx * x) + (yy * y));
        });
      p.Check(3);
    });
  }
}

TYPED_TEST(Modified, Rotmg) {
  using T = TypeParam;
  for (std::vector<T> got : std::initializer_list<std::vector<T>>{{2, 3, 5, 1},
                                                                  {2, 3, 1, 5},
                                                                  {-1, 3, 1, 5},
                                                                  {2, 0, 1, 5},
                                                                  {2, -3, 1, 5},
                                                                  {0x1p30, 3, 5, 1},
                                                                  {2, 0x1p-30, 5, 1},

                                                                  {0, 3, 1, 5}}) {
    got.resize(9, 7);
    std::vector<T> wanted = got;
    this->Call(For<T>(hipblasSrotmg, hipblasDrotmg), got.data(), &got[1], &got[2], &got[3],
               &got[4]);
    Reference(Letter<T>() + "rotmg", wanted.data(), &wanted[1], &wanted[2], &wanted[3], &wanted[4]);
    for (size_t i = 0; i < got.size(); ++i)
      EXPECT_LE(std::abs(got[i] - wanted[i]), 4 * kEpsilon<T> * std::abs(wanted[i])) << i;
  }
}

// Version 3.11 of the reference forgets its first scaling at the second, so this has the
// definition.
TYPED_TEST(Modified, RotmgThatScalesTwiceClearsYAndKeepsTheLength) {
  using T = TypeParam;
  T d1 = 0x1p-30;
  T d2 = 0x1p30;
  T x = 1;
  const T y = 4;
  T h[5] = {};
  this->Call(For<T>(hipblasSrotmg, hipblasDrotmg), &d1, &d2, &x, &y, h);
  EXPECT_EQ(h[0], -1);
  EXPECT_EQ(h[1] + (h[3] * y), x);
  EXPECT_EQ(h[2] + (h[4] * y), 0);
  EXPECT_EQ(d1 * x * x, 0x1p34);
}

}  // namespace
}  // namespace tripod::conformance
