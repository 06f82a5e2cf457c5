// ROCm's header libraries, as they come, against the host's algorithms.

#include <hip/hip_runtime.h>
#include <hiprand/hiprand_kernel.h>
#include <rocrand/rocrand_kernel.h>
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>
#include <hipcub/hipcub.hpp>
#include <rocprim/rocprim.hpp>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <numeric>
#include <random>
#include <vector>

namespace {

using thrust::device_vector;

constexpr int kThreads = 256;
int failures = 0;

template <typename T>
void Expect(const char* what, const device_vector<T>& got, const std::vector<T>& wanted) {
  std::vector<T> read(got.size());
  thrust::copy(got.begin(), got.end(), read.begin());
  if (read == wanted) return;
  std::printf("wrong: %s of %zu\n", what, wanted.size());
  ++failures;
}

template <typename T>
T* Raw(device_vector<T>& vector) {
  return thrust::raw_pointer_cast(vector.data());
}

// The first call only asks how much storage the second needs.
template <typename Algorithm>
void WithStorage(Algorithm algorithm) {
  size_t bytes = 0;
  failures += algorithm(nullptr, bytes) != hipSuccess ? 1 : 0;
  device_vector<char> storage(bytes);
  failures += algorithm(Raw(storage), bytes) != hipSuccess ? 1 : 0;
}

struct IsOdd {
  __host__ __device__ bool operator()(int x) const { return x % 2 != 0; }
};

struct ByLastByte {
  __host__ __device__ bool operator()(int a, int b) const { return (a & 255) < (b & 255); }
};

void CheckThrust(const std::vector<int>& input) {
  device_vector<int> keys = input;
  std::vector<int> wanted = input;
  thrust::stable_sort(keys.begin(), keys.end(), ByLastByte());
  std::stable_sort(wanted.begin(), wanted.end(), ByLastByte());
  Expect("thrust::stable_sort", keys, wanted);
  thrust::sort(keys.begin(), keys.end());
  std::sort(wanted.begin(), wanted.end());
  Expect("thrust::sort", keys, wanted);

  device_vector<int> odd(input.size());
  odd.erase(thrust::copy_if(keys.begin(), keys.end(), odd.begin(), IsOdd()), odd.end());
  wanted.erase(std::remove_if(wanted.begin(), wanted.end(), std::not_fn(IsOdd())), wanted.end());
  Expect("thrust::copy_if", odd, wanted);
  Expect<long>("thrust::reduce", device_vector<long>(1, thrust::reduce(odd.begin(), odd.end(), 0L)),
               {std::accumulate(wanted.begin(), wanted.end(), 0L)});
}

// A scan of 64 bits looks back through atomic accesses of 128.
void CheckRocprim(const std::vector<int>& input) {
  std::vector<long> wanted(input.begin(), input.end());
  device_vector<long> values = wanted;
  device_vector<long> sums(input.size());
  WithStorage([&](void* storage, size_t& bytes) {
    return rocprim::inclusive_scan(storage, bytes, Raw(values), Raw(sums), input.size(),
                                   rocprim::plus<long>());
  });
  std::partial_sum(wanted.begin(), wanted.end(), wanted.begin());
  Expect("rocprim::inclusive_scan", sums, wanted);
}

__global__ void SumBlocks(int* values, size_t count, long* sums) {
  using Reduce = hipcub::BlockReduce<long, kThreads>;
  __shared__ Reduce::TempStorage storage;
  const size_t i = (size_t{blockIdx.x} * kThreads) + threadIdx.x;
  const long sum =
      Reduce(storage).Sum(i < count ? hipcub::ThreadLoad<hipcub::LOAD_CG>(values + i) : 0);
  if (threadIdx.x == 0) sums[blockIdx.x] = sum;
}

void CheckHipcub(const std::vector<int>& input) {
  device_vector<int> values = input;
  std::vector<long> wanted((input.size() + kThreads - 1) / kThreads);
  for (size_t i = 0; i < input.size(); ++i) wanted[i / kThreads] += input[i];
  device_vector<long> sums(wanted.size());
  SumBlocks<<<sums.size(), kThreads>>>(Raw(values), input.size(), Raw(sums));
  Expect("hipcub::BlockReduce", sums, wanted);
}

__global__ void Draw(unsigned* drawn) {
  rocrand_state_philox4x32_10 philox;
  rocrand_init(7, threadIdx.x, 3, &philox);
  hiprandStateMRG32k3a mrg;
  hiprand_init(7, threadIdx.x, 3, &mrg);
  drawn[threadIdx.x] = rocrand(&philox) ^ hiprand(&mrg);
}

// rocRAND's generators run on the host too.
unsigned DrawOnHost(unsigned stream) {
  rocrand_state_philox4x32_10 philox;
  rocrand_init(7, stream, 3, &philox);
  rocrand_state_mrg32k3a mrg;
  rocrand_init(7, stream, 3, &mrg);
  return rocrand(&philox) ^ rocrand(&mrg);
}

void CheckGenerators() {
  device_vector<unsigned> drawn(kThreads);
  Draw<<<1, kThreads>>>(Raw(drawn));
  std::vector<unsigned> wanted(kThreads);
  for (unsigned i = 0; i < kThreads; ++i) wanted[i] = DrawOnHost(i);
  Expect("rocrand and hiprand", drawn, wanted);
}

}  // namespace

int main() {
  std::mt19937 random(1);
  // Sorts change their algorithm with the size.
  for (const size_t size : {1, 1000, 100'003, 3'000'000}) {
    std::vector<int> input(size);
    for (int& each : input) each = static_cast<int>(random());
    CheckThrust(input);
    CheckRocprim(input);
    CheckHipcub(input);
  }
  CheckGenerators();
  hipDeviceProp_t device;
  if (hipGetDeviceProperties(&device, 0) != hipSuccess) return 1;
  std::printf("%s: %d wrong\n", device.gcnArchName, failures);
  return failures == 0 ? 0 : 1;
}
