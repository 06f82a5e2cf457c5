// geqrf and gels.

#include "conformance/blas/fixture.h"

namespace tripod::conformance {
namespace {

template <typename T>
class LeastSquares : public Blas {};
TYPED_TEST_SUITE(LeastSquares, Elements);

// Multiplies R by the reflections, as LAPACK defines them.
template <typename T>
std::vector<Exact> Rebuild(int m, int n, const T* factors, const T* tau) {
  std::vector<Exact> a =
      Tabulate(m * n, [&](int at) { return at % m <= at / m ? Exact(factors[at]) : 0; });
  for (int j = std::min(m, n) - 1; j >= 0; --j) {
    const auto v = [&](int i) { return i == j ? 1 : Exact(factors[i + (j * m)]); };
    for (int start = 0; start < m * n; start += m) {
      Exact sum = 0;
      for (int i = j; i < m; ++i) sum += std::conj(v(i)) * a[start + i];
      for (int i = j; i < m; ++i) a[start + i] -= Exact(tau[j]) * v(i) * sum;
    }
  }
  return a;
}

TYPED_TEST(LeastSquares, TheFactorsGiveTheMatrixBack) {
  using T = TypeParam;
  constexpr int kCount = 2;
  // The squares of the last two are out of range.
  const Real<T> huge = std::ldexp(Real<T>{1}, std::numeric_limits<Real<T>>::max_exponent - 30);
  for (const auto [m, n, scale] :
       {std::tuple(1, 1, Real<T>{1}), {70, 37, 1}, {18, 41, 1}, {5, 5, huge}, {5, 5, 1 / huge}}) {
    SCOPED_TRACE(m);
    std::vector<T> a = Numbers<T>(m * n * kCount, 1);
    for (T& each : a) each *= scale;
    const Buffer<T> factors(a);
    const Buffer<T> taus(n * kCount);
    int info = 1;
    this->Call(ROUTINE(geqrfStridedBatched), m, n, factors.data(), m, m * n, taus.data(), n, &info,
               kCount);
    EXPECT_EQ(info, 0);
    for (int item = 0; item < kCount; ++item) {
      ExpectNear(std::vector<T>(a.begin() + (item * m * n), a.begin() + ((item + 1) * m * n)),
                 Rebuild(m, n, &factors.Read()[item * m * n], &taus.Read()[item * n]),
                 32 * kEpsilon<T> * scale);
    }
  }
}

TYPED_TEST(LeastSquares, SignsAreLapacksAndALostRankIsReported) {
  using T = TypeParam;
  const Buffer<T> a(std::vector<T>{0, 4, 0, 0});
  const Buffer<T> tau(2);
  int info = 1;
  this->Call(ROUTINE(geqrf), 2, 2, a.data(), 2, tau.data(), &info);
  EXPECT_EQ(a.Read(), (std::vector<T>{-4, 1, 0, 0}));
  EXPECT_EQ(tau.Read(), (std::vector<T>{1, 0}));
  const Buffer<int> singular(1);
  this->Call(ROUTINE(gels), kPlain, 2, 2, 1, a.data(), 2, tau.data(), 2, &info, singular.data());
  EXPECT_EQ(singular.Read()[0], 2);
  this->Call(ROUTINE(gels), kPlain, 0, 2, 1, a.data(), 2, tau.data(), 2, &info, singular.data());
  EXPECT_EQ(singular.Read()[0], 0);
  EXPECT_EQ(tau.Read(), std::vector<T>(2));
}

// A column of X is M' y for a known y, so no solution of M x = b is shorter. In a tall system each
// equation stands twice, with opposite errors.
TYPED_TEST(LeastSquares, GelsFindsTheBestOrShortestSolution) {
  using T = TypeParam;
  constexpr int kColumns = 11;
  constexpr int kPitch = 90;
  for (const auto [rows, unknowns] : {std::pair(88, 19), {19, 88}}) {
    const int distinct = rows > unknowns ? rows / 2 : rows;
    const std::vector<T> numbers = Numbers<T>(distinct * unknowns, 1);
    const auto system = [&](int i, int j) { return Exact(numbers[(i % distinct * unknowns) + j]); };
    const std::vector<T> y = Numbers<T>(kPitch * kColumns, 2);
    std::vector<Exact> x(kPitch * kColumns);
    std::vector<T> b = y;
    for (int start = 0; start < kPitch * kColumns; start += kPitch) {
      for (int j = 0; j < unknowns; ++j) {
        for (int i = 0; i < distinct; ++i) x[start + j] += conj(system(i, j)) * Exact(y[start + i]);
      }
      for (int i = 0; i < rows; ++i) {
        Exact sum = rows == distinct ? 0 : i < distinct ? 1 : -1;
        for (int j = 0; j < unknowns; ++j) sum += system(i, j) * x[start + j];
        b[start + i] = Narrow<T>(sum);
      }
    }
    for (const bool is_plain : {true, false}) {
      SCOPED_TRACE(testing::Message() << rows << (is_plain ? " plain" : " adjoint"));
      const int m = is_plain ? rows : unknowns;
      const Buffer<T> a(Tabulate(rows * unknowns, [&](int at) {
        return Narrow<T>(is_plain ? system(at % m, at / m) : conj(system(at / m, at % m)));
      }));
      const Buffer<T> result(b);
      const Buffer<int> singular(std::vector{-1});
      const hipblasOperation_t other = kIsComplex<T> ? kAdjoint : kTransposed;
      int info = 1;
      this->Call(ROUTINE(gels), is_plain ? kPlain : other, m, rows + unknowns - m, kColumns,
                 a.data(), m, result.data(), kPitch, &info, singular.data());
      EXPECT_EQ(singular.Read()[0], 0);
      const std::vector<T> got = result.Read();
      for (int at = 0; at < kPitch * kColumns; ++at) {
        if (at % kPitch < unknowns) ASSERT_LE(abs(Exact(got[at]) - x[at]), 128 * kEpsilon<T>);
        if (at % kPitch >= std::max(rows, unknowns)) ASSERT_EQ(got[at], b[at]);
      }
    }
  }
}

}  // namespace
}  // namespace tripod::conformance
