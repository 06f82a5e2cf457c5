// The limits that a container sets on the process.

#include "runtime/backends/cpu/cgroups.h"

#include <algorithm>
#include <fstream>

namespace tripod::cpu {
namespace {

void Tighten(const std::filesystem::path& folder, CgroupLimits& limits) {
  int64_t quota = 0;
  int64_t period = 0;
  const bool has_quota = std::ifstream(folder / "cpu.max") >> quota >> period ||
                         (std::ifstream(folder / "cpu.cfs_quota_us") >> quota &&
                          std::ifstream(folder / "cpu.cfs_period_us") >> period);
  if (has_quota && quota > 0 && period > 0)
    limits.cores = std::min(limits.cores, (quota + period - 1) / period);
  for (const char* name : {"memory.max", "memory.limit_in_bytes"}) {
    if (uint64_t bytes = 0; std::ifstream(folder / name) >> bytes)
      limits.memory_bytes = std::min(limits.memory_bytes, bytes);
  }
}

}  // namespace

CgroupLimits ReadCgroupLimits(const std::filesystem::path& root) {
  CgroupLimits limits;
  std::ifstream file(root / "proc/self/cgroup");
  std::string id;
  std::string controllers;  // Version 1 has a tree for each list of them, and version 2 names none.
  std::string path;
  while (std::getline(std::getline(std::getline(file, id, ':'), controllers, ':'), path)) {
    if (!controllers.empty() && !controllers.contains("cpu") && controllers != "memory") continue;
    for (std::filesystem::path group = path;; group = group.parent_path()) {
      Tighten(root / "sys/fs/cgroup" / controllers / group.relative_path(), limits);
      if (!group.has_relative_path()) break;
    }
  }
  return limits;
}

}  // namespace tripod::cpu
