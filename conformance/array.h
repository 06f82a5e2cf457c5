// Arrays, and the texture and surface objects that are made from them.

#ifndef TRIPOD_CONFORMANCE_ARRAY_H_
#define TRIPOD_CONFORMANCE_ARRAY_H_

#include <algorithm>
#include <vector>

#include "conformance/harness.h"

namespace tripod::conformance {

template <typename T>
class Array {
 public:
  // `values` are in rows, and then slices.
  Array(const std::vector<T>& values, hipExtent extent, unsigned flags = 0)
      : extent_{extent.width, std::max<size_t>(extent.height, 1),
                std::max<size_t>(extent.depth, 1)} {
    const hipChannelFormatDesc format = hipCreateChannelDesc<T>();
    EXPECT_OK(hipMalloc3DArray(&array_, &format, extent, flags));
    std::vector<T> source = values;
    const hipMemcpy3DParms copy = {.srcPtr = Rows(source),
                                   .dstArray = array_,
                                   .extent = extent_,
                                   .kind = hipMemcpyHostToDevice};
    EXPECT_OK(hipMemcpy3D(&copy));
  }
  Array(const Array&) = delete;
  ~Array() { EXPECT_OK(hipFreeArray(array_)); }

  operator hipArray_t() const { return array_; }

  [[nodiscard]] hipResourceDesc resource() const {
    return {.resType = hipResourceTypeArray, .res = {.array = {array_}}};
  }

  [[nodiscard]] std::vector<T> Read() const {
    std::vector<T> values(extent_.width * extent_.height * extent_.depth);
    const hipMemcpy3DParms copy = {.srcArray = array_,
                                   .dstPtr = Rows(values),
                                   .extent = extent_,
                                   .kind = hipMemcpyDeviceToHost};
    EXPECT_OK(hipMemcpy3D(&copy));
    return values;
  }

 private:
  hipPitchedPtr Rows(std::vector<T>& values) const {
    return {values.data(), extent_.width * sizeof(T), extent_.width, extent_.height};
  }

  hipArray_t array_ = nullptr;
  hipExtent extent_;
};

class Texture {
 public:
  explicit Texture(const hipResourceDesc& resource, const hipTextureDesc& sampling = {}) {
    EXPECT_OK(hipCreateTextureObject(&object_, &resource, &sampling, nullptr));
  }
  Texture(const Texture&) = delete;
  ~Texture() { EXPECT_OK(hipDestroyTextureObject(object_)); }

  // What read(object, i) gives in each of `count` threads: up to 256, or a multiple of that.
  template <typename T = float, typename Read>
  [[nodiscard]] std::vector<T> Sample(unsigned count, Read read) const {
    constexpr unsigned kBlock = 256;
    return OnDevice<T>(std::max(count / kBlock, 1U), std::min(count, kBlock),
                       [=, object = object_] __device__(unsigned i) { return read(object, i); });
  }

 private:
  hipTextureObject_t object_ = {};
};

// 0, 1, 2 and so on.
template <typename T>
std::vector<T> Ramp(unsigned size) {
  return Tabulate(size, [](unsigned i) { return static_cast<T>(i); });
}

}  // namespace tripod::conformance

#endif  // TRIPOD_CONFORMANCE_ARRAY_H_
