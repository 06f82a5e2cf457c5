// What the conformance tests share on the host: checks, device buffers and streams.

#ifndef TRIPOD_CONFORMANCE_HOST_H_
#define TRIPOD_CONFORMANCE_HOST_H_

#include <gtest/gtest.h>
#include <hip/hip_runtime.h>

#include <atomic>
#include <cstddef>
#include <ostream>
#include <vector>

#define EXPECT_OK(call) EXPECT_EQ((call), hipSuccess)
#define ASSERT_OK(call) ASSERT_EQ((call), hipSuccess)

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

#endif  // TRIPOD_CONFORMANCE_HOST_H_
