// What the parts of AMD's device library share.

#ifndef TRIPOD_DEVICE_LIB_TARGETS_AMDGPU_H_
#define TRIPOD_DEVICE_LIB_TARGETS_AMDGPU_H_

#include "device_lib/targets/amdgpu_abi.h"

extern "C" {
// These become constants when the image is lowered. The version is 0x90a for gfx90a.
extern const unsigned __tripod_warp_size;
extern const unsigned __tripod_amd_version;

unsigned __tripod_lane_id();
unsigned long long __tripod_ballot(bool predicate);
}

namespace tripod::amdgpu {

inline const __attribute__((address_space(4))) HiddenArguments& Hidden() {
  return *static_cast<const __attribute__((address_space(4))) HiddenArguments*>(
      __builtin_amdgcn_implicitarg_ptr());
}

// The lanes of a wave run in lockstep, so one that waits must not be waiting for another. This has
// the active ones call `function` one after another.
template <typename Function>
void InTurn(Function function) {
  for (unsigned long long left = __tripod_ballot(true); left != 0; left &= left - 1) {
    if (__tripod_lane_id() == static_cast<unsigned>(__builtin_ctzll(left))) function();
    __builtin_amdgcn_wave_barrier();
  }
}

}  // namespace tripod::amdgpu

#endif  // TRIPOD_DEVICE_LIB_TARGETS_AMDGPU_H_
