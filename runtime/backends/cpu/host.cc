// What this machine offers the process.

#include "runtime/backends/cpu/host.h"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <thread>

#include "runtime/backends/cpu/cgroups.h"

namespace tripod::cpu {
namespace {

void ReadProcessor(Host& host) {
  std::ifstream file("/proc/cpuinfo");
  for (std::string line; std::getline(file, line) && !line.empty();) {
    const std::string value = line.substr(std::min(line.size(), line.find(':') + 2));
    if (line.starts_with("model name")) host.name = value;
    if (line.starts_with("cpu MHz"))
      host.clock_khz = static_cast<int>(1000 * std::strtol(value.c_str(), nullptr, 10));
  }
}

}  // namespace

Host DescribeHost() {
  Host host{.name = "x86-64 processor",
            .l2_bytes = static_cast<int>(sysconf(_SC_LEVEL2_CACHE_SIZE)),
            .cores = static_cast<int>(std::thread::hardware_concurrency()),
            .memory_bytes = static_cast<uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE))};
  if (cpu_set_t allowed; sched_getaffinity(getpid(), sizeof(allowed), &allowed) == 0)
    host.cores = CPU_COUNT(&allowed);
  ReadProcessor(host);
  const CgroupLimits limits = ReadCgroupLimits("/");
  host.cores = static_cast<int>(std::min<int64_t>(host.cores, limits.cores));
  host.memory_bytes = std::min(host.memory_bytes, limits.memory_bytes);

  __builtin_cpu_init();
  if (__builtin_cpu_supports("x86-64-v4")) host.targets.emplace_back("x86-64-v4");
  if (__builtin_cpu_supports("x86-64-v3")) host.targets.emplace_back("x86-64-v3");
  if (__builtin_cpu_supports("x86-64-v2")) host.targets.emplace_back("x86-64-v2");
  host.targets.emplace_back("x86-64");
  return host;
}

}  // namespace tripod::cpu
