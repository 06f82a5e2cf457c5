// Loads and stores of vectors, and copies by a whole work-group.

#ifndef TRIPOD_DEVICE_LIB_OPENCL_MEMORY_H_
#define TRIPOD_DEVICE_LIB_OPENCL_MEMORY_H_

#include "device_lib/opencl/conversions.h"
#include "device_lib/opencl/work_items.h"

namespace tripod::opencl {

// Aligned vectors of three take the room of four.
template <int kSize, bool kAligned>
constexpr int kStride = kAligned && kSize == 3 ? 4 : kSize;

template <int kSize, bool kAligned, char, typename T>
auto vload(unsigned long index, const T* from) {
  return Generate<kSize>([=](int i) { return from[index * kStride<kSize, kAligned> + i]; });
}

// Returning a vector of halves as one of floats converts it.
template <int kSize, bool kAligned, char kMode, typename V, typename T>
void vstore(V v, unsigned long index, T* to) {
#pragma unroll
  for (int i = 0; i < kSize; ++i) {
    T& cell = to[index * kStride<kSize, kAligned> + i];
    if constexpr (__is_same(T, _Float16)) {
      cell = ToHalf<kMode>(At(v, i));
    } else {
      cell = At(v, i);
    }
  }
}

template <typename T>
void CopyAsGroup(T* to, const T* from, unsigned long count, unsigned long to_step,
                 unsigned long from_step) {
  for (unsigned long i = get_local_linear_id(); i < count; i += GroupSize())
    __builtin_memcpy(&to[i * to_step], &from[i * from_step], sizeof(T));
}

// Each work-item copies its share at once, so waiting is a barrier.
template <typename T>
void* async_work_group_copy(T* to, const T* from, unsigned long count, void* event) {
  CopyAsGroup(to, from, count, 1, 1);
  return event;
}

// The stride is that of the end in global memory.
template <bool kToLocal, typename T>
void* async_work_group_strided_copy(T* to, const T* from, unsigned long count, unsigned long stride,
                                    void* event) {
  CopyAsGroup(to, from, count, kToLocal ? 1 : stride, kToLocal ? stride : 1);
  return event;
}

inline void wait_group_events(int, void*) { __tripod_barrier(); }
inline void prefetch(const void*, unsigned long) {}

}  // namespace tripod::opencl

#endif  // TRIPOD_DEVICE_LIB_OPENCL_MEMORY_H_
