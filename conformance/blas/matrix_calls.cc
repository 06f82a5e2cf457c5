// The ways to call levels 2 and 3: batches, graphs, workspaces and mistakes.

#include <array>
#include <bit>

#include "conformance/blas/fixture.h"

namespace tripod::conformance {
namespace {

using Floats = std::vector<float>;
constexpr float kOne = 1;
constexpr float kZero = 0;

// More items than a grid has rows, and then items that each take several tiles.
TEST_F(Blas, BatchesOfProductsKeepTheirItemsApart) {
  for (const auto [count, n] : {std::array{66'000, 2}, {5, 20}, {3, 70}}) {
    const int size = n * n;
    const Buffer<float> a(
        Tabulate(count * size, [&](int at) { return static_cast<float>(at / size % 5); }));
    const Buffer<float> ones(Floats(size, 1));
    const Buffer<float> c(count * size);
    const Buffer<float*> as(Tabulate(count, [&](size_t i) { return a.data() + (i * size); }));
    const Buffer<float*> bs(std::vector(count, ones.data()));
    const Buffer<float*> cs(Tabulate(count, [&](size_t i) { return c.data() + (i * size); }));
    InBothMathModes([&] {
      Call(hipblasSgemmStridedBatched_64, kPlain, kPlain, n, n, n, &kOne, a.data(), n, size,
           ones.data(), n, 0, &kZero, c.data(), n, size, count);
      Call(hipblasSgemmBatched, kTransposed, kPlain, n, n, n, &kOne, as.data(), n, bs.data(), n,
           &kOne, cs.data(), n, count);
      Call(hipblasSgemvBatched, kTransposed, n, n, &kOne, as.data(), n, bs.data(), 1, &kOne,
           cs.data(), 1, count);
      Call(hipblasSgerStridedBatched, n, n, &kOne, a.data(), 1, size, ones.data(), 1, 0, c.data(),
           n, size, count);
      EXPECT_EQ(c.Read(), Tabulate(count * size, [&](int at) {
                  return static_cast<float>(at / size % 5 * (((at % size < n ? 3 : 2) * n) + 1));
                }));
    });
  }
}

// The tests against the reference show that these orders are accurate ones.
TEST_F(Blas, PedanticResultsHaveTheSameBitsOnEveryDeviceAndAlignment) {
  constexpr int kN = 600;
  Call(hipblasSetMathMode, HIPBLAS_PEDANTIC_MATH);
  for (const int skew : {0, 1}) {
    Floats values = Numbers<float>(kN * kN, 1);
    values.insert(values.begin(), skew, 0);
    const Buffer<float> source(values);
    const Buffer<float> result(kN * 200);
    const Buffer<int> pivots(kN);
    const float* a = source.data() + skew;
    float* c = result.data();
    Call(hipblasSgemm, kPlain, kTransposed, kN, 100, kN, &kOne, a, kN, a, kN, &kZero, c, kN);
    Call(hipblasSgemv, kPlain, kN, kN, &kOne, a, kN, a, 1, &kOne, c, 1);
    Call(hipblasSgemv, kTransposed, kN * 50, 10, &kOne, a, kN * 50, a, 1, &kOne, c + kN, 1);
    Call(hipblasSsyrk, kLower, kPlain, 150, 50, &kOne, a, kN, &kOne, c, kN);
    Call(hipblasSgetrf, 90, c, kN, pivots.data(), pivots.data() + 90);
    uint64_t hash = 0;
    for (const float value : result.Read())
      hash = (hash * 1'000'003) + std::bit_cast<uint32_t>(value);
    EXPECT_EQ(hash, 1242409971828791989U);
  }
}

TEST_F(Blas, AGraphRepeatsProductsAfterItsHandleIsGone) {
  constexpr int kN = 136;  // Enough for a GPU's library.
  const OwnedStream stream;
  const Buffer<float> ones(Floats(kN * kN, 1));
  for (const hipblasMath_t mode : {HIPBLAS_DEFAULT_MATH, HIPBLAS_PEDANTIC_MATH}) {
    const Buffer<float> c(kN * kN);
    hipblasHandle_t handle = nullptr;
    float alpha = 2;
    EXPECT_BLAS(hipblasCreate(&handle));
    EXPECT_BLAS(hipblasSetStream(handle, stream));
    EXPECT_BLAS(hipblasSetMathMode(handle, mode));
    ASSERT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    EXPECT_BLAS(hipblasSgemm(handle, kPlain, kPlain, kN, kN, kN, &alpha, ones.data(), kN,
                             ones.data(), kN, &kOne, c.data(), kN));
    EXPECT_BLAS(hipblasSsymm(handle, HIPBLAS_SIDE_LEFT, kUpper, kN, kN, &kOne, ones.data(), kN,
                             ones.data(), kN, &kOne, c.data(), kN));
    hipGraph_t graph = nullptr;
    hipGraphExec_t ready = nullptr;
    ASSERT_OK(hipStreamEndCapture(stream, &graph));
    ASSERT_OK(hipGraphInstantiateWithFlags(&ready, graph, 0));
    EXPECT_BLAS(hipblasDestroy(handle));
    alpha = 0;
    for (const float launches : {1.0F, 2.0F}) {
      EXPECT_OK(hipGraphLaunch(ready, stream));
      EXPECT_OK(hipStreamSynchronize(stream));
      EXPECT_EQ(c.Read(), Floats(kN * kN, launches * 3 * kN));
    }
    EXPECT_OK(hipGraphExecDestroy(ready));
    EXPECT_OK(hipGraphDestroy(graph));
  }
}

TEST_F(Blas, AWorkspaceIsUsedIfItHasRoom) {
  const Buffer<float> a({1, 0, 2, 3});
  for (const size_t bytes : {4, 1024}) {
    const Buffer<float> workspace(512);
    const Buffer<float> x({1, 1});
    Call(hipblasSetWorkspace, workspace.data(), bytes);
    Call(hipblasStrmv, kUpper, kPlain, HIPBLAS_DIAG_NON_UNIT, 2, a.data(), 2, x.data(), 1);
    EXPECT_EQ(x.Read(), (Floats{3, 3}));
    EXPECT_EQ(workspace.Read() == Floats(512), bytes == 4);
    Call(hipblasSetWorkspace, static_cast<void*>(nullptr), 0);
  }
}

TEST_F(Blas, MistakesAboutMatricesGetTheirStatusAndChangeNothing) {
  const Buffer<float> buffer({1, 2, 3, 4});
  float* a = buffer.data();
  const auto gemm = [&](hipblasHandle_t handle, hipblasOperation_t op, int m, const float* alpha,
                        const float* b, int ldc) {
    return hipblasSgemm(handle, op, kPlain, m, 2, 2, alpha, a, 2, b, 2, &kOne, a, ldc);
  };
  EXPECT_EQ(gemm(nullptr, kPlain, 2, &kOne, a, 2), HIPBLAS_STATUS_NOT_INITIALIZED);
  EXPECT_EQ(gemm(handle_, hipblasOperation_t(), 2, &kOne, a, 2), HIPBLAS_STATUS_INVALID_ENUM);
  EXPECT_EQ(gemm(handle_, kPlain, -1, &kOne, a, 2), HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(gemm(handle_, kPlain, 2, nullptr, a, 2), HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(gemm(handle_, kPlain, 2, &kOne, nullptr, 2), HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(gemm(handle_, kPlain, 2, &kOne, a, 1), HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_BLAS(gemm(handle_, kPlain, 0, nullptr, nullptr, 2));
  EXPECT_BLAS(gemm(handle_, kPlain, 2, &kZero, nullptr, 2));
  EXPECT_EQ(hipblasSgeam(handle_, kTransposed, kPlain, 2, 2, &kOne, a, 2, &kZero, a, 2, a, 2),
            HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(hipblasSsyr(handle_, HIPBLAS_FILL_MODE_FULL, 2, &kOne, a, 1, a, 2),
            HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(hipblasGemmEx(handle_, kPlain, kPlain, 1, 1, 1, &kOne, a, HIP_R_32F, 1, a, HIP_R_16F, 1,
                          &kOne, a, HIP_R_32F, 1, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT),
            HIPBLAS_STATUS_NOT_SUPPORTED);
  int info = 0;
  EXPECT_EQ(hipblasSgeqrfStridedBatched(handle_, 2, 2, a, 2, 4, nullptr, 2, &info, 1),
            HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(info, -6);
  EXPECT_EQ(hipblasSgels(handle_, kAdjoint, 2, 2, 1, a, 2, a, 2, &info, &info),
            HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(info, -1);
  EXPECT_EQ(hipblasSgetrs(handle_, kPlain, 2, 1, a, 2, nullptr, a, 1, &info),
            HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(info, -8);
  EXPECT_EQ(buffer.Read(), (Floats{1, 2, 3, 4}));
  EXPECT_OK(hipGetLastError());
}

}  // namespace
}  // namespace tripod::conformance
