// An operand on the device.

#ifndef TRIPOD_BENCHMARKS_BLAS_ARRAY_H_
#define TRIPOD_BENCHMARKS_BLAS_ARRAY_H_

#include <hip/hip_runtime.h>

#include <algorithm>
#include <vector>

namespace tripod::benchmarks {

template <typename T>
class Array {
 public:
  // Small numbers, apart from the diagonals of square matrices of `order`, if that is given.
  explicit Array(size_t count, size_t order = 0) {
    std::vector<T> values(std::min(count, order == 0 ? size_t{1} << 16 : order * order * 1000));
    for (size_t i = 0; i < values.size(); ++i) {
      const bool is_diagonal = order != 0 && i % order == i / order % order;
      values[i] =
          static_cast<T>(is_diagonal ? 1 : static_cast<float>(i * 7919 % 1009 + 1) * 0x1p-24F);
    }
    hipMalloc(&data_, count * sizeof(T));
    hipMemcpy(data_, values.data(), values.size() * sizeof(T), hipMemcpyDefault);
    for (size_t filled = values.size(); filled < count; filled *= 2)
      hipMemcpy(data_ + filled, data_, std::min(filled, count - filled) * sizeof(T),
                hipMemcpyDefault);
    hipDeviceSynchronize();
  }
  Array(const Array&) = delete;
  ~Array() { hipFree(data_); }

  [[nodiscard]] T* data() const { return data_; }

 private:
  T* data_ = nullptr;
};

}  // namespace tripod::benchmarks

#endif  // TRIPOD_BENCHMARKS_BLAS_ARRAY_H_
