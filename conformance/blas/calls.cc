// The ways to call hipBLAS: batches, pointer modes, graphs, copies and mistakes.

#include "conformance/blas/fixture.h"

namespace tripod::conformance {
namespace {

using Floats = std::vector<float>;

TEST_F(Blas, ANegativeIncrementStartsAtTheEnd) {
  const Buffer<float> x({1, 2, 3});
  const Buffer<float> y({10, 20, 30});
  const float c = 0;
  const float s = 1;
  Call(hipblasSrot, 3, x.data(), -1, y.data(), 1, &c, &s);
  EXPECT_EQ(x.Read(), (Floats{30, 20, 10}));
  EXPECT_EQ(y.Read(), (Floats{-3, -2, -1}));
}

// The order of the sums is part of the interface. The Level1 tests show that it is an accurate one.
TEST_F(Blas, SumsHaveTheSameBitsOnEveryDeviceAndLayout) {
  constexpr int kN = 1'000'003;
  const Floats values = Numbers<float>(kN, 5);
  for (const auto& [offset, step] : {std::pair(0, 1), {1, 1}, {0, 2}}) {
    Floats spread(size_t{2} * kN);
    for (int i = 0; i < kN; ++i) spread[offset + (i * step)] = values[i];
    const Buffer<float> x(spread);
    const Buffer<float> y(Numbers<float>(kN, 6));
    Floats got(3);
    Call(hipblasSdot, kN, x.data() + offset, step, y.data(), 1, got.data());
    Call(hipblasSasum, kN, x.data() + offset, step, &got[1]);
    Call(hipblasSnrm2, kN, x.data() + offset, step, &got[2]);
    EXPECT_EQ(got, (Floats{-0x1.57081p+8, 0x1.e86288p+18, 0x1.20bd1cp+9}))
        << std::hexfloat << got[0] << ", " << got[1] << ", " << got[2];
  }
  const Buffer<double> z(Numbers<double>(size_t{2} * kN, 7));
  std::vector<double> got(4);
  Call(hipblasZdotc, kN / 2, z.data(), 1, z.data() + kN + 1, 1, got.data());
  Call(hipblasDasum, kN, z.data(), 1, &got[2]);
  Call(hipblasDznrm2, kN, z.data(), 1, &got[3]);
  EXPECT_EQ(got, (std::vector<double>{0x1.6de58ac25a122p+8, 0x1.84010d4db99dep+8,
                                      0x1.e80b85bc31a1cp+18, 0x1.97f6630fcf84ep+9}))
      << std::hexfloat << got[0] << ", " << got[1] << ", " << got[2] << ", " << got[3];
}

TEST_F(Blas, TheFirstOfEqualExtremesWinsAndOnlyALeadingNanCounts) {
  Floats values(100'000, 1);
  values[70'000] = values[90'000] = -2;
  values[5] = NAN;
  const Buffer<float> x(values);
  int64_t index = 0;
  Call(hipblasIsamax_64, values.size(), x.data(), 1, &index);
  EXPECT_EQ(index, 70'001);
  Call(hipblasIsamin_64, values.size(), x.data(), 1, &index);
  EXPECT_EQ(index, 1);
  Call(hipblasIsamax_64, 80'000, x.data() + 5, 1, &index);
  EXPECT_EQ(index, 1);
}

// More items than a grid has rows, and then items that take several blocks.
TEST_F(Blas, BatchesGiveEachItemItsOwnResult) {
  for (const auto& [count, n] : {std::pair(66'000, 3), {3, 40'000}}) {
    const int stride = n + 1;
    const Buffer<float> x(Tabulate(
        count * stride, [&](unsigned i) -> float { return static_cast<float>(i / stride % 7); }));
    const Buffer<float> y(Floats(static_cast<size_t>(count) * stride, 1));
    const Buffer<float*> xs(Tabulate(count, [&](size_t i) { return x.data() + (i * stride); }));
    const Buffer<float*> ys(Tabulate(count, [&](size_t i) { return y.data() + (i * stride); }));
    const float one = 1;
    Call(hipblasSaxpyStridedBatched, n, &one, x.data(), 1, stride, y.data(), 1, stride, count);
    Call(hipblasSaxpyBatched_64, n, &one, xs.data(), 1, ys.data(), -1, count);
    EXPECT_EQ(y.Read(), Tabulate(count * stride, [&](int i) {
                return static_cast<float>(i % stride == n ? 1 : 1 + (i / stride % 7 * 2));
              }));
    const Floats wanted = Tabulate(
        count, [&](unsigned i) { return static_cast<float>(n * (i % 7) * (1 + (i % 7 * 2))); });
    Floats got(count);
    Call(hipblasSdotBatched, n, xs.data(), 1, ys.data(), 1, count, got.data());
    EXPECT_EQ(got, wanted);
    Call(hipblasSdotStridedBatched_64, n, y.data(), 1, stride, x.data(), 1, stride, count,
         got.data());
    EXPECT_EQ(got, wanted);
  }
}

TEST_F(Blas, BatchedRotationsAreMadeAndAppliedOnTheDevice) {
  // d1, d2, x1, y1 and five parameters, twice.
  const Buffer<float> cells({1, 1, 4, 2, 0, 0, 0, 0, 0, 1, 1, 2, 8, 0, 0, 0, 0, 0});
  const Buffer<float> x({4, 2});
  const Buffer<float> y({2, 8});
  float* at = cells.data();
  Call(hipblasSetPointerMode, HIPBLAS_POINTER_MODE_DEVICE);
  Call(hipblasSrotmgStridedBatched, at, 9, at + 1, 9, at + 2, 9, at + 3, 9, at + 4, 9, 2);
  Call(hipblasSrotmStridedBatched, 1, x.data(), 1, 1, y.data(), 1, 1, at + 4, 9, 2);
  EXPECT_EQ(x.Read(), (Floats{5, 8.5}));
  EXPECT_EQ(y.Read(), (Floats{0, 0}));
}

TEST_F(Blas, AGraphReadsScalarsAndDeliversResultsAtEachLaunch) {
  constexpr int kN = 100'000;
  const OwnedStream stream;
  const Buffer<float> x(Floats(kN, 1));
  const Buffer<float> scalars({2, 0});
  float on_host = 0;
  Call(hipblasSetStream, static_cast<hipStream_t>(stream));
  ASSERT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  Call(hipblasSasum, kN, x.data(), 1, &on_host);
  Call(hipblasSetPointerMode, HIPBLAS_POINTER_MODE_DEVICE);
  Call(hipblasSscal, kN, scalars.data(), x.data(), 1);
  Call(hipblasSdot, kN, x.data(), 1, x.data(), 1, scalars.data() + 1);
  hipGraph_t graph = nullptr;
  hipGraphExec_t ready = nullptr;
  ASSERT_OK(hipStreamEndCapture(stream, &graph));
  ASSERT_OK(hipGraphInstantiateWithFlags(&ready, graph, 0));
  for (const float value : {1.0F, 2.0F}) {
    EXPECT_OK(hipGraphLaunch(ready, stream));
    EXPECT_OK(hipStreamSynchronize(stream));
    EXPECT_EQ(on_host, value * kN);
    EXPECT_EQ(scalars.Read()[1], 4 * value * value * kN);
  }
  EXPECT_OK(hipGraphExecDestroy(ready));
  EXPECT_OK(hipGraphDestroy(graph));
}

TEST_F(Blas, VectorsAndMatricesAreCopiedWithTheirSteps) {
  const Floats host = {1, 2, 3, 4, 5, 6};
  const Buffer<float> device(6);
  Floats back(6);
  EXPECT_BLAS(hipblasSetVector(2, 4, host.data(), 3, device.data(), 2));
  EXPECT_EQ(device.Read(), (Floats{1, 0, 4, 0, 0, 0}));
  EXPECT_BLAS(hipblasSetMatrixAsync(2, 2, 4, host.data(), 3, device.data(), 4, nullptr));
  EXPECT_BLAS(hipblasGetMatrix(1, 2, 4, device.data(), 4, back.data(), 2));
  EXPECT_BLAS(hipblasGetVector(2, 4, device.data() + 1, 4, &back[4], 1));
  EXPECT_EQ(back, (Floats{1, 0, 4, 0, 2, 5}));
  EXPECT_EQ(hipblasSetMatrix(3, 2, 4, host.data(), 2, device.data(), 3),
            HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(hipblasGetVector(2, 4, device.data(), 0, back.data(), 1), HIPBLAS_STATUS_INVALID_VALUE);
}

TEST_F(Blas, MistakesGetTheirStatusAndChangeNothing) {
  const Buffer<float> x({1, 2});
  float value = 3;
  EXPECT_EQ(hipblasSscal(nullptr, 2, &value, x.data(), 1), HIPBLAS_STATUS_NOT_INITIALIZED);
  EXPECT_EQ(hipblasSscal(handle_, 2, nullptr, x.data(), 1), HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(hipblasSrot(handle_, 2, x.data(), 1, nullptr, 1, &value, &value),
            HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(hipblasSdot(handle_, 2, x.data(), 1, nullptr, 1, &value), HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(hipblasSnrm2(handle_, 2, x.data(), 1, nullptr), HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(hipblasCreate(nullptr), HIPBLAS_STATUS_HANDLE_IS_NULLPTR);
  EXPECT_BLAS(hipblasSswap(handle_, 0, nullptr, 1, nullptr, 1));
  EXPECT_EQ(x.Read(), (Floats{1, 2}));
  EXPECT_EQ(value, 3);
  EXPECT_STREQ(hipblasStatusToString(HIPBLAS_STATUS_INVALID_VALUE), "HIPBLAS_STATUS_INVALID_VALUE");
}

}  // namespace
}  // namespace tripod::conformance
