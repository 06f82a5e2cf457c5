// What the reference BLAS lacks: geam, dgmm, the LU solvers, and the forms for narrow types.

#include <bit>

#include "conformance/blas/fixture.h"

namespace tripod::conformance {
namespace {

template <typename T>
class Extensions : public Blas {
 protected:
  // The square matrices of a batch lie on end.
  static Buffer<T*> TableOf(const Buffer<T>& all, int count) {
    return Buffer<T*>(Tabulate(
        count, [&](size_t i) { return all.data() + (i * all.bytes() / sizeof(T) / count); }));
  }

  // Checks that op(A) X = B, for each item.
  static void ExpectSolves(hipblasOperation_t op, int n, int columns, const std::vector<T>& a,
                           const std::vector<T>& x, const std::vector<T>& b) {
    for (size_t at = 0; at < b.size(); ++at) {
      const size_t i = at % n;
      const T* matrix = &a[at / n / columns * n * n];
      std::complex<double> sum = 0;
      double size = 1;
      for (size_t k = 0; k < static_cast<size_t>(n); ++k) {
        const std::complex<double> element =
            op == kPlain ? matrix[i + (k * n)] : matrix[k + (i * n)];
        sum +=
            (op == kAdjoint ? std::conj(element) : element) * std::complex<double>(x[at - i + k]);
        size += std::abs(x[at - i + k]);
      }
      ASSERT_LE(std::abs(sum - std::complex<double>(b[at])), 16 * kEpsilon<T> * size)
          << "at " << at;
    }
  }

  static std::vector<T> Identities(int n, int count) {
    return Tabulate(n * n * count, [&](int at) { return T(at % n == at / n % n ? 1 : 0); });
  }
};
TYPED_TEST_SUITE(Extensions, Elements);

TYPED_TEST(Extensions, GeamTransposesAndDgmmScales) {
  using T = TypeParam;
  constexpr int kM = 70;
  constexpr int kN = 45;
  const std::vector<T> a = Numbers<T>(kM * kN, 1);
  const std::vector<T> b = Numbers<T>(kM * kN, 2);
  const Buffer<T> from(a);
  const Buffer<T> to(b);
  const T two = 2;
  const T zero = 0;
  this->Call(ROUTINE(geam), kAdjoint, kPlain, kM, kN, &two, from.data(), kN, &two, to.data(), kM,
             to.data(), kM);
  ExpectNear(to.Read(),
             Tabulate(kM * kN,
                      [&](int at) {
                        return 2.0L *
                               (std::conj(Exact(a[(at % kM * kN) + (at / kM)])) + Exact(b[at]));
                      }),
             4 * kEpsilon<T>);
  this->Call(ROUTINE(geam), kPlain, kPlain, kM, kN, &zero, from.data(), kM, &zero, from.data(), kM,
             to.data(), kM);
  EXPECT_EQ(to.Read(), std::vector<T>(kM * kN));
  this->Call(ROUTINE(dgmm), HIPBLAS_SIDE_LEFT, kM, kN, from.data(), kM, from.data(), 2, to.data(),
             kM);
  ExpectNear(to.Read(),
             Tabulate(kM * kN, [&](int at) { return Exact(a[at]) * Exact(a[at % kM * 2]); }),
             2 * kEpsilon<T>);
  this->Call(ROUTINE(dgmm), HIPBLAS_SIDE_RIGHT, kM, kN, from.data(), kM, from.data(), -1, to.data(),
             kM);
  ExpectNear(to.Read(),
             Tabulate(kM * kN, [&](int at) { return Exact(a[at]) * Exact(a[kN - 1 - (at / kM)]); }),
             2 * kEpsilon<T>);
}

TYPED_TEST(Extensions, FactorsSolveAndInvert) {
  using T = TypeParam;
  constexpr int kCount = 3;
  for (const int n : {1, 4, 5, 16, 19, 32, 75}) {
    SCOPED_TRACE(n);
    const std::vector<T> a = Numbers<T>(n * n * kCount, 1);
    this->InBothMathModes([&] {
      const Buffer<T> factors(a);
      const Buffer<T*> table = this->TableOf(factors, kCount);
      const Buffer<int> pivots(n * kCount);
      const Buffer<int> info(std::vector(kCount, -1));
      this->Call(ROUTINE(getrfBatched), n, table.data(), n, pivots.data(), info.data(), kCount);
      EXPECT_EQ(info.Read(), std::vector(kCount, 0));
      for (const auto& [op, columns] : {std::pair(kPlain, 1), {kAdjoint, 35}}) {
        const std::vector<T> b = Numbers<T>(n * columns * kCount, 2);
        const Buffer<T> x(b);
        int wrong = 1;
        this->Call(ROUTINE(getrsStridedBatched), op, n, columns, factors.data(), n, n * n,
                   pivots.data(), n, x.data(), n, n * columns, &wrong, kCount);
        EXPECT_EQ(wrong, 0);
        this->ExpectSolves(op, n, columns, a, x.Read(), b);
      }
      const Buffer<T> inverses(a.size());
      this->Call(ROUTINE(getriBatched), n, table.data(), n, pivots.data(),
                 this->TableOf(inverses, kCount).data(), n, info.data(), kCount);
      this->ExpectSolves(kPlain, n, n, a, inverses.Read(), this->Identities(n, kCount));
    });
  }
}

TYPED_TEST(Extensions, PivotsAreLapacksAndAZeroOneIsReported) {
  using T = TypeParam;
  const Buffer<T> a(std::vector<T>{1, -4, 4, 2, -8, 8, 0, 4, 1});
  const Buffer<int> pivots(3);
  const Buffer<int> info(1);
  this->Call(ROUTINE(getrf), 3, a.data(), 3, pivots.data(), info.data());
  EXPECT_EQ(pivots.Read(), (std::vector{2, 2, 3}));
  EXPECT_EQ(a.Read(), (std::vector<T>{-4, -0.25, -1, -8, 0, 0, 4, 1, 5}));
  EXPECT_EQ(info.Read()[0], 2);
  const Buffer<T> inverse(9);
  const Buffer<int> again(1);
  this->Call(ROUTINE(getriBatched), 3, this->TableOf(a, 1).data(), 3, pivots.data(),
             this->TableOf(inverse, 1).data(), 3, again.data(), 1);
  EXPECT_EQ(again.Read()[0], 2);
  const Buffer<T> unpivoted(std::vector<T>{1, 3, 2, 4});
  this->Call(ROUTINE(getrf), 2, unpivoted.data(), 2, static_cast<int*>(nullptr), info.data());
  EXPECT_EQ(unpivoted.Read(), (std::vector<T>{1, 3, 2, -2}));
}

TYPED_TEST(Extensions, TrtriAndTrmmWriteOnlyTheirResults) {
  using T = TypeParam;
  const Buffer<T> a(std::vector<T>{2, 4, 99, 8});
  const Buffer<T> inverse(std::vector<T>(4, 7));
  this->Call(ROUTINE(trtri), kLower, HIPBLAS_DIAG_NON_UNIT, 2, a.data(), 2, inverse.data(), 2);
  EXPECT_EQ(inverse.Read(), (std::vector<T>{0.5, -0.25, 7, 0.125}));
  const Buffer<T> c(std::vector<T>(5, 7));
  const T one = 1;
  this->Call(ROUTINE(trmm), HIPBLAS_SIDE_LEFT, kLower, kPlain, HIPBLAS_DIAG_NON_UNIT, 2, 2, &one,
             a.data(), 2, inverse.data(), 2, c.data(), 3);
  EXPECT_EQ(c.Read(), (std::vector<T>{1, 0, 7, 14, 29}));
  this->Call(ROUTINE(syrkx), kUpper, kPlain, 2, 1, &one, a.data(), 2, inverse.data(), 2, &one,
             c.data(), 3);
  EXPECT_EQ(c.Read(), (std::vector<T>{2, 0, 7, 13.5, 28}));
}

// Integers as the bits of a type, rounded to the nearest.
std::vector<uint8_t> Encode(hipDataType type, const std::vector<int>& values) {
  std::vector<uint8_t> bytes;
  for (const int value : values) {
    const auto as_float = std::bit_cast<uint32_t>(static_cast<float>(value));
    const auto [bits, size] =
        type == HIP_R_16F
            ? std::pair<uint32_t, int>(std::bit_cast<uint16_t>(static_cast<_Float16>(value)), 2)
        : type == HIP_R_16BF ? std::pair((as_float + 0x7fff + (as_float >> 16 & 1)) >> 16, 2)
        : type == HIP_R_32F  ? std::pair(as_float, 4)
                             : std::pair<uint32_t, int>(value, type == HIP_R_8I ? 1 : 4);
    for (int i = 0; i < size; ++i) bytes.push_back(bits >> (8 * i));
  }
  return bytes;
}

std::vector<int> Integers(int count, unsigned seed) {
  std::minstd_rand engine(seed);
  return Tabulate(count, [&](int) { return static_cast<int>(engine() % 3) - 1; });
}

TEST_F(Blas, GemmExTakesNarrowTypes) {
  struct Types {
    hipDataType input;
    hipDataType output;
    hipDataType scalar;
    hipblasComputeType_t compute;
  };
  for (const auto [m, n, k] : {std::array{5, 7, 9}, {40, 1, 300}, {80, 72, 64}, {33, 20, 601}}) {
    const std::vector<int> a = Integers(m * k, 1);
    const std::vector<int> b = Integers(k * n, 2);
    const std::vector<int> c = Integers(m * n, 3);
    const std::vector<int> wanted = Tabulate(m * n, [&](int at) {
      int sum = 0;
      for (int l = 0; l < k; ++l) sum += a[(at % m * k) + l] * b[(at / m * k) + l];
      return (2 * sum) + (3 * c[at]);
    });
    for (const Types types : {Types{HIP_R_16F, HIP_R_16F, HIP_R_16F, HIPBLAS_COMPUTE_16F},
                              {HIP_R_16F, HIP_R_32F, HIP_R_32F, HIPBLAS_COMPUTE_32F},
                              {HIP_R_16BF, HIP_R_16BF, HIP_R_32F, HIPBLAS_COMPUTE_32F},
                              {HIP_R_16BF, HIP_R_32F, HIP_R_32F, HIPBLAS_COMPUTE_32F},
                              {HIP_R_8I, HIP_R_32I, HIP_R_32I, HIPBLAS_COMPUTE_32I}}) {
      InBothMathModes([&] {
        const Buffer<uint8_t> left(Encode(types.input, a));
        const Buffer<uint8_t> right(Encode(types.input, b));
        const Buffer<uint8_t> result(Encode(types.output, c));
        Call(hipblasGemmEx, kTransposed, kPlain, m, n, k, Encode(types.scalar, {2}).data(),
             left.data(), types.input, k, right.data(), types.input, k,
             Encode(types.scalar, {3}).data(), result.data(), types.output, m, types.compute,
             HIPBLAS_GEMM_DEFAULT);
        EXPECT_EQ(result.Read(), Encode(types.output, wanted))
            << m << " " << types.input << " " << types.output;
      });
    }
  }
}

// Summed in halves, 4,096 ones would stop at 2,048.
TEST_F(Blas, NarrowTypesAreSummedAsFloats) {
  constexpr int kN = 4096;
  for (const hipDataType type : {HIP_R_16F, HIP_R_16BF}) {
    const Buffer<uint8_t> x(Encode(type, std::vector(kN, 1)));
    const Buffer<uint8_t> y(Encode(type, std::vector(kN, 2)));
    std::vector<uint8_t> result(2);
    Call(hipblasNrm2Ex, kN, x.data(), type, 1, result.data(), type, HIP_R_32F);
    EXPECT_EQ(result, Encode(type, {64}));
    const float three = 3;
    Call(hipblasAxpyEx, kN, &three, HIP_R_32F, x.data(), type, 1, y.data(), type, 1, HIP_R_32F);
    Call(hipblasScalEx, kN, Encode(type, {2}).data(), type, x.data(), type, 1, HIP_R_32F);
    Call(hipblasRotEx, kN, x.data(), type, 1, y.data(), type, 1, Encode(type, {1}).data(),
         Encode(type, {2}).data(), type, HIP_R_32F);
    EXPECT_EQ(x.Read(), Encode(type, std::vector(kN, 12)));
    Call(hipblasDotEx, kN, y.data(), type, 1, y.data(), type, 1, result.data(), type, HIP_R_32F);
    EXPECT_EQ(result, Encode(type, {kN}));
  }
  const Buffer<float> x({0x1p24F, 1});
  double sum = 0;
  Call(hipblasDotEx, 2, x.data(), HIP_R_32F, 1, x.data(), HIP_R_32F, 1, &sum, HIP_R_64F, HIP_R_64F);
  EXPECT_EQ(sum, 0x1p48 + 1);
}

}  // namespace
}  // namespace tripod::conformance
