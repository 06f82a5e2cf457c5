// Clocks, the compute unit, and loads with a hint for the cache.

#ifndef TRIPOD_HIP_DETAIL_MACHINE_H_
#define TRIPOD_HIP_DETAIL_MACHINE_H_

#include <hip/detail/builtins.h>

// Ticks at about hipDeviceAttributeClockRate. Compute units need not agree.
__TRIPOD_DEVICE long long clock64() { return (long long)__builtin_readcyclecounter(); }
__TRIPOD_DEVICE long long clock() { return clock64(); }
__TRIPOD_DEVICE long long __clock64() { return clock64(); }
__TRIPOD_DEVICE long long __clock() { return clock64(); }

// Ticks at hipDeviceAttributeWallClockRate, for the whole device.
__TRIPOD_DEVICE long long wall_clock64() { return (long long)__builtin_readsteadycounter(); }

__TRIPOD_DEVICE unsigned __smid() { return __tripod_unit_id(); }

// ROCm has these for some types only. The empty pack gives way to a program's template for the
// rest.
#define __TRIPOD_HINTED_LOAD(name)                                                        \
  template <typename T, typename... None, typename = char[sizeof...(None) == 0 ? 1 : -1]> \
  __TRIPOD_DEVICE T name(const T* from, None...) {                                        \
    return *from;                                                                         \
  }
__TRIPOD_HINTED_LOAD(__ldg)
__TRIPOD_HINTED_LOAD(__ldca)
__TRIPOD_HINTED_LOAD(__ldcg)
__TRIPOD_HINTED_LOAD(__ldcs)
#undef __TRIPOD_HINTED_LOAD

#endif  // TRIPOD_HIP_DETAIL_MACHINE_H_
