// The limits that a container sets on the process.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CGROUPS_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CGROUPS_H_

#include <cstdint>
#include <filesystem>

namespace tripod::cpu {

struct CgroupLimits {
  int64_t cores = INT64_MAX;
  uint64_t memory_bytes = UINT64_MAX;
};

// The tightest among the process's cgroups, of either version, and those above them. `root` holds
// `proc` and `sys`.
CgroupLimits ReadCgroupLimits(const std::filesystem::path& root);

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CGROUPS_H_
