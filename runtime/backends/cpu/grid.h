// A launch, as the threads that run it see it.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_GRID_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_GRID_H_

#include <atomic>
#include <functional>

#include "device_lib/targets/cpu_abi.h"
#include "runtime/backends/fault.h"
#include "runtime/check/checks.h"
#include "runtime/core/backend/module.h"

namespace tripod::cpu {

class LaunchOrder;

struct Grid {
  const KernelDescriptor* kernel;
  const char* name;
  const void* arguments;
  size_t argument_bytes;  // With the counter.
  backend::Extent size;
  backend::Extent block;
  uint32_t warp_size;
  uint32_t units;
  uint32_t* counter;  // Of a cooperative launch.
  Fault* fault;
  std::atomic<bool>* seems_stuck;  // Set once that has been said.
  uint32_t dynamic_shared_bytes;
  check::Checks checks;
  const LaunchOrder* order;  // Where the checks keep a history.
  bool is_observed;
  bool is_replay;  // Of a block that has faulted. It prints and frees nothing.
  // Gives the observed form of the kernel, or null.
  const std::function<const KernelDescriptor*()>* load_observed;

  [[nodiscard]] uint64_t blocks() const { return uint64_t{size[0]} * size[1] * size[2]; }
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_GRID_H_
