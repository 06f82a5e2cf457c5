// What the programs with planted bugs share. Each case has one bug, which the check that its file
// is named after must find. A comment marks the bug's line with its case, and gives a part of the
// report. They also build with HIP_PLATFORM=nvidia.

#ifndef TRIPOD_TOOLS_TESTS_PLANTED_FRAME_H_
#define TRIPOD_TOOLS_TESTS_PLANTED_FRAME_H_

#include "tools/tests/cases.h"

namespace tripod::cases {

constexpr int kCells = 128;
inline int* cells;  // On the device, and zero at first.

template <typename Body>
__global__ void Kernel(Body body, int* out) {
  body(static_cast<int>(threadIdx.x), out);
}

template <typename Body>
void Launch(Body body, int* out = cells, size_t shared_bytes = 0, int blocks = 1) {
  Kernel<<<blocks, kCells, shared_bytes>>>(body, out);
  std::ignore = hipDeviceSynchronize();
}

template <typename Body>
void LaunchBlocks(int blocks, Body body) {
  Launch(body, cells, 0, blocks);
}

#define BODY [=] __device__(int t [[maybe_unused]], int* out [[maybe_unused]])

template <typename T = int>
class Memory {
 public:
  enum Kind : uint8_t { kDevice, kPinned, kManaged };

  explicit Memory(Kind kind = kDevice) : kind_(kind) {
    constexpr size_t kBytes = kCells * sizeof(T);
    Ok(kind == kDevice   ? hipMalloc(&start_, kBytes)
       : kind == kPinned ? hipHostMalloc(&start_, kBytes)
                         : hipMallocManaged(&start_, kBytes));
  }
  Memory(const Memory&) = delete;
  ~Memory() { std::ignore = kind_ == kPinned ? hipHostFree(start_) : hipFree(start_); }

  operator T*() const { return start_; }

 private:
  Kind kind_;
  T* start_ = nullptr;
};

class Stream {
 public:
  explicit Stream(unsigned flags = hipStreamDefault) {
    Ok(hipStreamCreateWithFlags(&stream_, flags));
  }
  Stream(const Stream&) = delete;
  ~Stream() {
    std::ignore = hipStreamSynchronize(stream_);
    std::ignore = hipStreamDestroy(stream_);
  }

  operator hipStream_t() const { return stream_; }

 private:
  hipStream_t stream_ = nullptr;
};

template <typename T>
void Download(const T* from) {
  T all[kCells];
  std::ignore = hipMemcpy(all, from, sizeof(all), hipMemcpyDeviceToHost);
}

inline int RunWithCells(int argc, char** argv) {
  Ok(hipMalloc(&cells, kCells * sizeof(int)));
  Ok(hipMemset(cells, 0, kCells * sizeof(int)));
  Ok(hipDeviceSynchronize());
  const int status = Run(argc, argv);
  std::ignore = hipFree(cells);
  return status;
}

}  // namespace tripod::cases

#endif  // TRIPOD_TOOLS_TESTS_PLANTED_FRAME_H_
