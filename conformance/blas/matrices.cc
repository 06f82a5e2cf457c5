// Levels 2 and 3 against the reference BLAS, at sizes that take several tiles, parts and halvings.
// Netlib's testers have the small sizes, in every combination.

#include <array>

#include "conformance/blas/reference.h"

namespace tripod::conformance {
namespace {

// Seeded numbers of at most `scale`, on the host and, `skew` elements past alignment, on the
// device.
template <typename T>
struct Array {
  Array(size_t count, unsigned seed, Real<T> scale = 1, int skew = 0)
      : host(Numbers<T>(count + skew, seed)), skew(skew) {
    for (T& each : host) each *= scale;
  }

  std::vector<T> host;
  int skew;
};

template <typename T>
Array<T> One(T value) {
  Array<T> array(1, 0);
  array.host[0] = value;
  return array;
}

// Dominated by every `step`th element from `first` on, so that it is a well-conditioned triangle.
template <typename T>
Array<T> Triangle(int n, int ld, int first, int step) {
  Array<T> array(size_t{1} * n * ld, 7, Real<T>{1} / n);
  for (int i = 0; i < n; ++i) array.host[first + (size_t{1} * i * step)] += 2;
  return array;
}

// An argument as hipBLAS and the reference take it.
template <typename Value>
struct Argument {
  explicit Argument(Value value) : ours(value), theirs(static_cast<int>(value)) {
    // A mode's letter is found from its tens and its units.
    constexpr const char* kLetters[] = {"NTC", "UL", "NU", "LR"};
    if constexpr (std::is_enum_v<Value>)
      theirs = static_cast<unsigned char>(kLetters[(theirs / 10) - 11][(theirs % 10) - 1]);
  }
  int* address() { return &theirs; }
  void Compare(long double /*bound*/) const {}

  Value ours;
  int theirs;
};

template <typename T>
struct Argument<Array<T>> {
  explicit Argument(const Array<T>& array)
      : wanted(array.host), skew(array.skew), buffer(wanted), ours(buffer.data() + skew) {}
  T* address() { return wanted.data() + skew; }
  void Compare(long double bound) const {
    const std::vector<T> got = buffer.Read();
    for (size_t i = 0; i < got.size(); ++i) {
      if (got[i] != wanted[i]) ASSERT_LE(std::abs(got[i] - wanted[i]), bound) << "at " << i;
    }
  }

  std::vector<T> wanted;
  int skew;
  Buffer<T> buffer;
  T* ours;
};

template <typename T>
class Matrices : public Blas {
 protected:
  Matrices() { Call(hipblasSetPointerMode, HIPBLAS_POINTER_MODE_DEVICE); }

  // Every array must end up as the reference leaves it, within what sums of `terms` may differ by.
  template <typename Routine, typename... Values>
  void Compare(const std::string& name, Routine routine, int terms, const Values&... values) {
    SCOPED_TRACE(name);
    InBothMathModes([&] {
      [&](Argument<Values>&&... arguments) {
        Call(routine, arguments.ours...);
        Reference(Letter<T>() + name, arguments.address()...);
        (arguments.Compare(2 * kEpsilon<T> * (terms + 8)), ...);
      }(Argument<Values>(values)...);
    });
  }

  static constexpr const char* kSy = kIsComplex<T> ? "he" : "sy";
  const Array<T> alpha_ = Array<T>(1, 11);
  const Array<T> beta_ = Array<T>(1, 12);
  const Array<Real<T>> real_ = Array<Real<T>>(1, 13);
};
TYPED_TEST_SUITE(Matrices, Elements);

#define HERMITIAN(symmetric, hermitian) \
  For<T>(hipblasS##symmetric, hipblasD##symmetric, hipblasC##hermitian, hipblasZ##hermitian)

TYPED_TEST(Matrices, GemmOfEveryShape) {
  using T = TypeParam;
  for (int turn = 0; const auto [m, n, k] : {std::array{13, 9, 200},
                                             {100, 1, 20},
                                             {1, 90, 700},
                                             {32, 32, 32},
                                             {24, 20, 28},
                                             {31, 17, 9},
                                             {16, 16, 16},
                                             {12, 13, 5},
                                             {70, 20, 1500},
                                             {128, 64, 48},
                                             {131, 67, 37},
                                             {128, 128, 16}}) {
    for (const auto& [a, b] :
         {std::pair(kPlain, kAdjoint), {kAdjoint, kPlain}, {kTransposed, kTransposed}}) {
      SCOPED_TRACE(testing::Message() << m << " " << n << " " << k << " " << a << " " << b);
      const int skew = ++turn % 2;
      const int lda = (a == kPlain ? m : k) + (4 * skew);
      const int ldb = (b == kPlain ? k : n) + skew;
      this->Compare("gemm", ROUTINE(gemm), k, a, b, m, n, k, this->alpha_,
                    Array<T>(lda * (a == kPlain ? k : m), 1, 1, skew), lda,
                    Array<T>(ldb * (b == kPlain ? n : k), 2), ldb, this->beta_,
                    Array<T>((m + skew) * n, 3), m + skew);
    }
  }
}

TYPED_TEST(Matrices, GemmWithManyTiles) {
  using T = TypeParam;
  const auto compare = [&](int m, int n, int k) {
    this->Compare("gemm", ROUTINE(gemm), k, kPlain, kPlain, m, n, k, this->alpha_,
                  Array<T>(m * k, 1), m, Array<T>(k * n, 2), k, this->beta_, Array<T>(m * n, 3), m);
  };
  compare(1540, 1200, 20);
  // Floats have small tiles for where large ones would fill a GPU once and a bit.
  if constexpr (std::is_same_v<T, float>) compare(2051, 1925, 19);
}

// The sum and its product with alpha are exact, so only the last step rounds.
TYPED_TEST(Matrices, ALongSumIsScaledOnce) {
  using T = TypeParam;
  constexpr int kN = 40;
  constexpr int kK = 1024;
  const Real<T> alpha = 1.1;
  const Real<T> beta = 0.9;
  const Buffer<T> ones(std::vector<T>(kN * kK, 1));
  const Buffer<T> scalars(std::vector<T>{alpha, beta});
  this->InBothMathModes([&] {
    const Buffer<T> c(std::vector<T>(kN * kN, 4));
    this->Call(ROUTINE(gemm), kPlain, kPlain, kN, kN, kK, scalars.data(), ones.data(), kN,
               ones.data(), kK, scalars.data() + 1, c.data(), kN);
    EXPECT_EQ(c.Read(), std::vector<T>(kN * kN, (alpha * kK) + (beta * 4)));
  });
}

TYPED_TEST(Matrices, WhatIsMultipliedByZeroIsNotRead) {
  using T = TypeParam;
  for (const int n : {1, 8, 70}) {
    Array<T> nans(70 * 70, 0);
    std::ranges::fill(nans.host, NAN);
    Array<T> result = nans;
    result.host.resize(70 * n);
    this->Compare("gemm", ROUTINE(gemm), 70, kPlain, kPlain, 70, n, 70, this->alpha_,
                  Array<T>(70 * 70, 1), 70, Array<T>(70 * n, 2), 70, One<T>(0), result, 70);
    const Buffer<T> unread(nans.host);
    const Buffer<T> scalars(std::vector<T>{0, 2});
    this->InBothMathModes([&] {
      const Buffer<T> c(std::vector<T>(70 * n, 3));
      this->Call(ROUTINE(gemm), kPlain, kPlain, 70, n, 70, scalars.data(), unread.data(), 70,
                 unread.data(), 70, scalars.data() + 1, c.data(), 70);
      EXPECT_EQ(c.Read(), std::vector<T>(70 * n, 6));
      this->Call(ROUTINE(trsm), HIPBLAS_SIDE_LEFT, kUpper, kPlain, HIPBLAS_DIAG_NON_UNIT, 70, n,
                 scalars.data(), unread.data(), 70, c.data(), 70);
      EXPECT_EQ(c.Read(), std::vector<T>(70 * n));
    });
  }
}

TYPED_TEST(Matrices, GeneralOnesTimesVectors) {
  using T = TypeParam;
  for (int turn = 0;
       const auto [m, n] : {std::array{300, 520}, {9000, 40}, {7, 3000}, {36, 33001}}) {
    for (const hipblasOperation_t op : {kPlain, kAdjoint, kTransposed}) {
      SCOPED_TRACE(testing::Message() << m << " " << n << " " << op);
      const int step = ++turn % 2 == 0 ? -2 : 1;
      const Array<T> x(2 * std::max(m, n), 2);
      const Array<T> y(2 * std::max(m, n), 3);
      this->Compare("gemv", ROUTINE(gemv), op == kPlain ? n : m, op, m, n, this->alpha_,
                    Array<T>(m * n, 1), m, x, step, this->beta_, y, -step);
      this->Compare("gbmv", ROUTINE(gbmv), 60, op, m, n, 5, 50, this->alpha_, Array<T>(57 * n, 1),
                    57, x, step, this->beta_, y, step);
    }
  }
}

TYPED_TEST(Matrices, SymmetricOnesAndVectors) {
  using T = TypeParam;
  constexpr int kN = 300;
  const std::string sy = this->kSy;
  const Array<T> a(kN * kN, 1);
  const Array<T> x(2 * kN, 2);
  const Array<T> y(kN, 3);
  const char* gerc = kIsComplex<T> ? "gerc" : "ger";
  this->Compare(gerc, HERMITIAN(ger, gerc), 1, kN - 1, kN, this->alpha_, x, -2, y, 1, a, kN);
  for (const hipblasFillMode_t uplo : {kUpper, kLower}) {
    this->Compare(sy + "mv", HERMITIAN(symv, hemv), kN, uplo, kN, this->alpha_, a, kN, x, 2,
                  this->beta_, y, 1);
    this->Compare(sy.substr(0, 1) + "bmv", HERMITIAN(sbmv, hbmv), kN, uplo, kN, 40, this->alpha_, a,
                  42, x, 1, this->beta_, y, -1);
    this->Compare(sy.substr(0, 1) + "pmv", HERMITIAN(spmv, hpmv), kN, uplo, kN, this->alpha_, a, x,
                  1, this->beta_, y, 1);
    this->Compare(sy + "r", HERMITIAN(syr, her), 1, uplo, kN, this->real_, x, -2, a, kN);
    this->Compare(sy.substr(0, 1) + "pr2", HERMITIAN(spr2, hpr2), 2, uplo, kN, this->alpha_, x, 2,
                  y, 1, a);
  }
}

TYPED_TEST(Matrices, TrianglesAndVectors) {
  using T = TypeParam;
  constexpr int kN = 290;
  constexpr int kBand = 40;
  const Array<T> x(2 * kN, 2);
  const Array<T> a = Triangle<T>(kN, kN, 0, kN + 1);
  for (const hipblasFillMode_t uplo : {kUpper, kLower}) {
    const Array<T> band = Triangle<T>(kN, kBand + 1, uplo == kUpper ? kBand : 0, kBand + 1);
    for (const hipblasOperation_t op : {kPlain, kAdjoint}) {
      this->Compare("trmv", ROUTINE(trmv), 8, uplo, op, HIPBLAS_DIAG_UNIT, kN, a, kN, x, -2);
      this->Compare("trsv", ROUTINE(trsv), 8, uplo, op, HIPBLAS_DIAG_NON_UNIT, kN, a, kN, x, -2);
      this->Compare("tbmv", ROUTINE(tbmv), 8, uplo, op, HIPBLAS_DIAG_NON_UNIT, kN, kBand, band,
                    kBand + 1, x, 1);
      this->Compare("tbsv", ROUTINE(tbsv), 8, uplo, op, HIPBLAS_DIAG_NON_UNIT, kN, kBand, band,
                    kBand + 1, x, 2);
      this->Compare("tpsv", ROUTINE(tpsv), 8, uplo, op, HIPBLAS_DIAG_UNIT, kN,
                    Array<T>(kN * kN, 1, Real<T>{1} / kN), x, 1);
    }
  }
}

// hipBLAS's trmm names its result apart.
template <typename Scalar>
hipblasStatus_t TrmmInPlace(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                            hipblasOperation_t op, hipblasDiagType_t diag, int m, int n,
                            const Scalar* alpha, const Scalar* a, int lda, Scalar* b, int ldb) {
  using Routine = hipblasStatus_t (*)(
      hipblasHandle_t, hipblasSideMode_t, hipblasFillMode_t, hipblasOperation_t, hipblasDiagType_t,
      int, int, const Scalar*, const Scalar*, int, const Scalar*, int, Scalar*, int);
  return std::get<Routine>(std::tuple(&hipblasStrmm, &hipblasDtrmm, &hipblasCtrmm, &hipblasZtrmm))(
      handle, side, uplo, op, diag, m, n, alpha, a, lda, b, ldb, b, ldb);
}

TYPED_TEST(Matrices, TrianglesAndMatrices) {
  using T = TypeParam;
  using Scalar = decltype(For<T>(0.0F, 0.0, hipComplex(), hipDoubleComplex()));
  constexpr int kM = 170;
  constexpr int kN = 135;
  const Array<T> a = Triangle<T>(kM, kM, 0, kM + 1);
  const Array<T> b((kM + 2) * kN, 2);
  for (const hipblasSideMode_t side : {HIPBLAS_SIDE_LEFT, HIPBLAS_SIDE_RIGHT}) {
    for (const auto& [uplo, op] :
         {std::pair(kUpper, kPlain), {kLower, kPlain}, {kLower, kAdjoint}}) {
      this->Compare("trsm", ROUTINE(trsm), 8, side, uplo, op, HIPBLAS_DIAG_NON_UNIT, kM, kN,
                    this->alpha_, a, kM, b, kM + 2);
      this->Compare("trmm", TrmmInPlace<Scalar>, 8, side, uplo, op, HIPBLAS_DIAG_UNIT, kM, kN,
                    this->alpha_, a, kM, b, kM + 2);
    }
  }
}

TYPED_TEST(Matrices, SymmetricOnesAndMatrices) {
  using T = TypeParam;
  constexpr int kLong = 1030;
  constexpr int kN = 300;
  constexpr int kK = 19;
  const std::string sy = this->kSy;
  const Array<T> a(kLong * kLong, 1);
  const Array<T> b(kN * kK + kLong, 2);
  const Array<T> c(kN * kN, 3);
  this->Compare(sy + "mm", HERMITIAN(symm, hemm), kLong, HIPBLAS_SIDE_LEFT, kLower, kLong, 3,
                this->alpha_, a, kLong, b, kLong, this->beta_, b, kLong);
  this->Compare(sy + "mm", HERMITIAN(symm, hemm), kLong, HIPBLAS_SIDE_RIGHT, kUpper, 3, kLong,
                this->alpha_, a, kLong, b, 3, this->beta_, b, 4);
  this->Compare("syrk", ROUTINE(syrk), kK, kUpper, kTransposed, kN, kK, this->alpha_, b, kK,
                this->beta_, c, kN);
  this->Compare(sy + "rk", HERMITIAN(syrk, herk), kK, kLower, kPlain, kN, kK, this->real_, b, kN,
                this->real_, c, kN);
  this->Compare(sy + "r2k", HERMITIAN(syr2k, her2k), 2 * kK, kUpper, kAdjoint, kN, kK, this->alpha_,
                b, kK, c, kK, this->real_, c, kN);
}

}  // namespace
}  // namespace tripod::conformance
