// Kernel arguments of every size and alignment.

#include <cstdint>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

struct alignas(16) Aligned {
  float values[3];
};

struct Empty {};

struct Wrapper {
  double* pointer;
};

__global__ void Unpack(char a, double b, short c, Aligned d, bool e, Empty /*empty*/, float4 f,
                       int8_t g, Wrapper out) {
  const double values[] = {1.0 * a, b, 1.0 * c, d.values[2], e ? 1.0 : 0.0, f.w, 1.0 * g};
  out.pointer[threadIdx.x] = values[threadIdx.x];
}

TEST(Arguments, MixedSizesAndAlignments) {
  const Buffer<double> out(7);
  Unpack<<<1, 7>>>('a', 2.5, -3, {{0, 0, 4.5}}, true, {}, make_float4(0, 0, 0, 6), -7,
                   {out.data()});
  EXPECT_EQ(out.Read(), (std::vector<double>{'a', 2.5, -3, 4.5, 1, 6, -7}));
}

template <int kBytes>
struct alignas(kBytes) Wide {
  double values[kBytes / sizeof(double)];
};

__global__ void UnpackWide(Wide<32> a, char b, Wide<64> c, double* out) {
  out[threadIdx.x] = a.values[threadIdx.x] + b + c.values[2 * threadIdx.x];
}

TEST(Arguments, AlignmentsBeyondSixteenBytes) {
  const Buffer<double> out(4);
  UnpackWide<<<1, 4>>>({{1, 2, 3, 4}}, 10, {{100, 0, 200, 0, 300, 0, 400, 0}}, out.data());
  EXPECT_EQ(out.Read(), (std::vector<double>{111, 212, 313, 414}));
}

struct Table {
  unsigned values[900];
};

__global__ void ChangeOwnCopy(Table table, unsigned* out) {
  table.values[threadIdx.x] += 1000;
  out[threadIdx.x] =
      table.values[threadIdx.x] + table.values[(threadIdx.x + 1) % 64] + table.values[899];
}

TEST(Arguments, EachThreadHasItsOwnCopyOfALargeStructure) {
  Table table = {};
  for (unsigned i = 0; i < 900; ++i) table.values[i] = i;
  const Buffer<unsigned> out(64);
  ChangeOwnCopy<<<1, 64>>>(table, out.data());
  table = {};
  EXPECT_EQ(out.Read(), Tabulate(64, [](unsigned i) { return i + 1000 + (i + 1) % 64 + 899; }));
}

struct Half {
  unsigned values[450];
};

__device__ __noinline__ unsigned ValueAt(const unsigned* values, unsigned i) { return values[i]; }

__global__ void OnlyRead(Half odd, Half even, unsigned* out) {
  const unsigned i = threadIdx.x;
  out[i] = (i % 2 == 0 ? even : odd).values[7 * i] + ValueAt(odd.values, 449 - i);
}

TEST(Arguments, ALargeStructureIsReadThroughAnyPointer) {
  Half odd = {};
  Half even = {};
  for (unsigned i = 0; i < 450; ++i) {
    odd.values[i] = i;
    even.values[i] = 2 * i;
  }
  const Buffer<unsigned> out(64);
  OnlyRead<<<1, 64>>>(odd, even, out.data());
  EXPECT_EQ(out.Read(), Tabulate(64, [](unsigned i) { return (2 - i % 2) * 7 * i + 449 - i; }));
}

template <typename T, int kFactor>
__global__ void Scale(T* value) {
  *value *= kFactor;
}

TEST(Arguments, EveryWayToLaunch) {
  const Buffer<int> value(std::vector{1});
  int* pointer = value.data();
  Scale<int, 2><<<1, 1>>>(pointer);
  hipLaunchKernelGGL(HIP_KERNEL_NAME(Scale<int, 3>), 1, 1, 0, nullptr, pointer);
  hipLaunchKernelGGL((Scale<int, 5>), dim3(1), dim3(1), 0, nullptr, pointer);
  void* arguments[] = {static_cast<void*>(&pointer)};
  ASSERT_OK(hipLaunchKernel(reinterpret_cast<const void*>(Scale<int, 7>), 1, 1, arguments));
  const auto by_pointer = Scale<int, 11>;
  by_pointer<<<1, 1>>>(pointer);
  EXPECT_EQ(value.Read()[0], 2 * 3 * 5 * 7 * 11);
}

}  // namespace
}  // namespace tripod::conformance
