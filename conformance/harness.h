// What the conformance tests share: device buffers, and ways to run a lambda in a kernel.

#ifndef TRIPOD_CONFORMANCE_HARNESS_H_
#define TRIPOD_CONFORMANCE_HARNESS_H_

#include <gtest/gtest.h>
#include <hip/hip_runtime.h>

#include <atomic>
#include <cstddef>
#include <ostream>
#include <vector>

#define EXPECT_OK(call) EXPECT_EQ((call), hipSuccess)
#define ASSERT_OK(call) ASSERT_EQ((call), hipSuccess)

// nvcc takes no kernel's lambda from a private function, which a test's body is.
#ifdef __NVCC__
#define private public
#endif

inline void PrintTo(hipError_t error, std::ostream* stream) { *stream << hipGetErrorName(error); }

namespace tripod::conformance {

inline hipDeviceProp_t Properties() {
  hipDeviceProp_t properties = {};
  EXPECT_OK(hipGetDeviceProperties(&properties, 0));
  return properties;
}

inline unsigned Lanes() { return Properties().warpSize; }

template <typename T>
class Buffer {
 public:
  explicit Buffer(const std::vector<T>& values) : size_(values.size()) {
    EXPECT_OK(hipMalloc(&data_, bytes()));
    EXPECT_OK(hipMemcpy(data_, values.data(), bytes(), hipMemcpyHostToDevice));
  }
  explicit Buffer(size_t size) : Buffer(std::vector<T>(size)) {}
  Buffer(const Buffer&) = delete;
  ~Buffer() { EXPECT_OK(hipFree(data_)); }

  [[nodiscard]] T* data() const { return data_; }
  [[nodiscard]] size_t bytes() const { return size_ * sizeof(T); }

  [[nodiscard]] std::vector<T> Read() const {
    std::vector<T> values(size_);
    EXPECT_OK(hipMemcpy(values.data(), data_, bytes(), hipMemcpyDeviceToHost));
    return values;
  }

 private:
  T* data_ = nullptr;
  size_t size_;
};

// function(0), function(1), ..., on the host.
template <typename Function>
auto Tabulate(unsigned size, Function function) {
  std::vector<decltype(function(0U))> values;
  values.reserve(size);
  for (unsigned i = 0; i < size; ++i) values.push_back(function(i));
  return values;
}

__host__ __device__ inline unsigned Volume(dim3 extent) { return extent.x * extent.y * extent.z; }

__device__ inline unsigned ThreadInBlock() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

__device__ inline unsigned ThreadInGrid() {
  const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  return block * Volume(blockDim) + ThreadInBlock();
}

template <typename T, typename Function>
__global__ void StoreResults(T* results, Function function) {
  const unsigned i = ThreadInGrid();
  results[i] = function(i);
}

// What function(i) gives in each thread i of a launch.
template <typename T, typename Function>
std::vector<T> OnDevice(dim3 grid, dim3 block, Function function, size_t shared_bytes = 0) {
  const Buffer<T> results(size_t{Volume(grid)} * Volume(block));
  StoreResults<<<grid, block, shared_bytes>>>(results.data(), function);
  EXPECT_OK(hipGetLastError());
  return results.Read();
}

// Checks that `function` gives each thread what it gives the host, in whole and partial warps.
template <typename Function>
void ExpectSameAsHost(Function function) {
  for (const dim3 block : {dim3(128), dim3(7, 11)}) {
    EXPECT_EQ(OnDevice<decltype(function(0U))>(3, block, function),
              Tabulate(3 * Volume(block), function))
        << "in blocks of " << block.x << " x " << block.y;
  }
}

// Holds a stream up until it is opened.
class Gate {
 public:
  explicit Gate(hipStream_t stream) : stream_(stream) {
    const hipHostFn_t wait = [](void* open) { static_cast<std::atomic<bool>*>(open)->wait(false); };
    EXPECT_OK(hipLaunchHostFunc(stream, wait, &open_));
  }
  Gate(const Gate&) = delete;
  ~Gate() {
    Open();
    EXPECT_OK(hipStreamSynchronize(stream_));
  }

  void Open() {
    open_ = true;
    open_.notify_all();
  }

 private:
  hipStream_t stream_;
  std::atomic<bool> open_ = false;
};

class OwnedStream {
 public:
  explicit OwnedStream(unsigned flags = hipStreamDefault) {
    EXPECT_OK(hipStreamCreateWithFlags(&stream_, flags));
  }
  OwnedStream(const OwnedStream&) = delete;
  ~OwnedStream() { EXPECT_OK(hipStreamDestroy(stream_)); }

  operator hipStream_t() const { return stream_; }

 private:
  hipStream_t stream_ = nullptr;
};

}  // namespace tripod::conformance

#endif  // TRIPOD_CONFORMANCE_HARNESS_H_
