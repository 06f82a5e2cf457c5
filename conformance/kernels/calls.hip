// Calls that cannot be inlined: recursive, virtual and by pointer.

#include "conformance/harness.h"

// The program's own, with the linker's names of two of OpenCL's functions.
__host__ __device__ float mad(float a, float b, float c) { return a + b - c; }
__host__ __device__ float pown(float x, int n) { return x * static_cast<float>(n); }

namespace tripod::conformance {
namespace {

TEST(Calls, AFunctionMayHaveABuiltinsName) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    return mad(static_cast<float>(i), 1, 2) + pown(static_cast<float>(i), 2);
  });
}

__host__ __device__ unsigned Fibonacci(unsigned n) {
  return n < 2 ? n : Fibonacci(n - 1) + Fibonacci(n - 2);
}

TEST(Calls, RecursionToDifferentDepths) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) { return Fibonacci(i % 11); });
}

struct Link {
  const Link* next;
  unsigned value;
};

__host__ __device__ unsigned SumOfChain(const Link* chain, unsigned more) {
  if (more != 0) {
    const Link link = {.next = chain, .value = more * more};
    return SumOfChain(&link, more - 1) + 1;
  }
  unsigned sum = 0;
  for (; chain; chain = chain->next) sum += chain->value;
  return sum;
}

TEST(Calls, EachFrameHasItsOwnVariables) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) { return SumOfChain(nullptr, i % 6); });
}

struct Shape {
  [[nodiscard]] __host__ __device__ virtual unsigned Area() const = 0;
  __host__ __device__ virtual ~Shape() = default;
};

struct Square : Shape {
  __host__ __device__ explicit Square(unsigned length) : side(length) {}
  [[nodiscard]] __host__ __device__ unsigned Area() const override { return side * side; }
  unsigned side;
};

struct Strip : Shape {
  __host__ __device__ explicit Strip(unsigned length) : side(length) {}
  [[nodiscard]] __host__ __device__ unsigned Area() const override { return 2 * side; }
  unsigned side;
};

TEST(Calls, LanesCallDifferentVirtualFunctions) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    const Square square(i);
    const Strip strip(i);
    const Shape* shapes[] = {&square, &strip, &strip};
    return shapes[i % 3]->Area();
  });
}

TEST(Calls, AnObjectOutlivesTheKernelThatMadeIt) {
  const Buffer<Shape*> shapes(100);
  OnDevice<int>(1, 100, [all = shapes.data()] __device__(unsigned i) {
    all[i] = i % 2 == 0 ? static_cast<Shape*>(new Square(i)) : new Strip(i);
    return 0;
  });
  const auto areas = OnDevice<unsigned>(2, 50, [all = shapes.data()] __device__(unsigned i) {
    const unsigned area = all[i]->Area();
    delete all[i];
    return area;
  });
  EXPECT_EQ(areas, Tabulate(100, [](unsigned i) { return i % 2 == 0 ? i * i : 2 * i; }));
}

using Operation = int (*)(int);
__device__ int Negate(int x) { return -x; }
__device__ int Triple(int x) { return 3 * x; }
__device__ Operation chosen_operation = Triple;

TEST(Calls, APointerToAFunctionPassesThroughTheHost) {
  Operation triple = nullptr;
  ASSERT_OK(hipMemcpyFromSymbol(static_cast<void*>(&triple), chosen_operation, sizeof(triple)));
  const auto results = OnDevice<int>(1, 70, [triple] __device__(unsigned i) {
    return (i % 4 == 0 ? Negate : triple)(static_cast<int>(i));
  });
  EXPECT_EQ(results, Tabulate(70, [](int i) { return i % 4 == 0 ? -i : 3 * i; }));
}

struct Mixed {
  char tag;
  double weight;
  short counts[5];
};

__host__ __device__ __attribute__((noinline)) Mixed Advance(Mixed value, bool twice) {
  value.weight *= twice ? 4 : 2;
  ++value.counts[value.tag % 5];
  return value;
}

TEST(Calls, StructuresPassAndReturnByValue) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    Mixed value = {.tag = static_cast<char>(i % 100), .weight = i * 0.5, .counts = {1, 2, 3, 4, 5}};
    if (i % 3 != 0) value = Advance(value, i % 2 == 0);
    return value.weight + value.counts[i % 5] + value.tag;
  });
}

__device__ __attribute__((noinline)) unsigned Exchange(unsigned value) {
  __shared__ unsigned cells[96];
  cells[threadIdx.x] = value;
  __syncthreads();
  const unsigned other = cells[95 - threadIdx.x];
  __syncthreads();
  return other;
}

__device__ unsigned (*exchange_pointer)(unsigned) = Exchange;

TEST(Calls, ACalleeHasBarriersAndSharedMemory) {
  const auto results = OnDevice<unsigned>(1, 96, [] __device__(unsigned i) {
    __shared__ unsigned own[96];
    own[i] = i;
    const unsigned back = exchange_pointer(Exchange(i) * 1000 + i);
    return back + own[95 - i];
  });
  EXPECT_EQ(results, Tabulate(96, [](unsigned i) { return i * 1000 + 2 * (95 - i); }));
}

__device__ __noinline__ int SumOfFirst(int value, unsigned count) {
  int sum = 0;
  for (unsigned lane = 0; lane < count; ++lane) sum += __shfl(value, static_cast<int>(lane));
  return sum;
}

#ifdef __clang__
#pragma clang diagnostic ignored "-Wsometimes-uninitialized"
#endif
__global__ void PassUnset(int* sums, const int* values, unsigned count) {
  int value;

  if (threadIdx.x < count) {
    value = values[threadIdx.x];
    sums[32 + threadIdx.x] = 1;
  }
  sums[threadIdx.x] = SumOfFirst(value, count);
}

// Libraries do this for the last part of an array.
TEST(Calls, ThreadsMayPassWhatTheyHaveNotSet) {
  const Buffer<int> values(std::vector(32, 5));
  const Buffer<int> sums(64);
  PassUnset<<<1, 32>>>(sums.data(), values.data(), 3);
  EXPECT_EQ(sums.Read(), Tabulate(64, [](unsigned i) { return i < 32 ? 15 : int{i < 35}; }));
}

}  // namespace
}  // namespace tripod::conformance
