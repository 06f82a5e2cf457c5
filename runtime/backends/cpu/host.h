// What this machine offers the process.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_HOST_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_HOST_H_

#include <cstdint>
#include <string>
#include <vector>

namespace tripod::cpu {

struct Host {
  std::string name;
  int clock_khz = 0;
  int l2_bytes = 0;
  int cores = 0;                     // Within the affinity mask and the cgroup's quota.
  uint64_t memory_bytes = 0;         // Within the cgroup's limit.
  std::vector<std::string> targets;  // Those that the processor can run, best first.
};

Host DescribeHost();

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_HOST_H_
