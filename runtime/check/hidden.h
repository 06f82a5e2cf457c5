// Addresses that only devices may use, while memory is checked. The program gets one that faults,
// and observed kernels and the runtime's copies find its contents one region further on.

#ifndef TRIPOD_RUNTIME_CHECK_HIDDEN_H_
#define TRIPOD_RUNTIME_CHECK_HIDDEN_H_

#include <cstdint>

#include "device_lib/targets/cpu_sites.h"

namespace tripod::check {

// No address has this region. The arena sets it when it opens, before there is a device.
inline uint32_t hidden_region = UINT32_MAX;

inline bool IsHidden(uint64_t address) { return address >> cpu::kHiddenBits == hidden_region; }

// Where the contents of `pointer` are.
template <typename T>
T* Reveal(T* pointer) {
  const auto address = reinterpret_cast<uintptr_t>(pointer);
  if (!IsHidden(address)) return pointer;
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<T*>(address + (uint64_t{1} << cpu::kHiddenBits));
}

}  // namespace tripod::check

#endif  // TRIPOD_RUNTIME_CHECK_HIDDEN_H_
