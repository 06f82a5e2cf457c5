// What this machine offers the process.

#include "runtime/backends/cpu/host.h"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <thread>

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

// Applies the limits of the process's version 2 cgroup, and of those above it.
void ApplyCgroups(Host& host) {
  std::ifstream file("/proc/self/cgroup");
  std::string line;
  while (std::getline(file, line) && !line.starts_with("0::/")) {
  }
  if (!file) return;
  for (std::filesystem::path group = line.substr(4);; group = group.parent_path()) {
    const std::filesystem::path folder = "/sys/fs/cgroup" / group;
    int64_t quota = 0;
    int64_t period = 0;
    if (std::ifstream(folder / "cpu.max") >> quota >> period && period > 0) {
      host.cores = static_cast<int>(std::min<int64_t>(host.cores, (quota + period - 1) / period));
    }
    if (uint64_t limit = 0; std::ifstream(folder / "memory.max") >> limit) {
      host.memory_bytes = std::min(host.memory_bytes, limit);
    }
    if (group.empty()) return;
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
  ApplyCgroups(host);

  __builtin_cpu_init();
  if (__builtin_cpu_supports("x86-64-v4")) host.targets.emplace_back("x86-64-v4");
  if (__builtin_cpu_supports("x86-64-v3")) host.targets.emplace_back("x86-64-v3");
  if (__builtin_cpu_supports("x86-64-v2")) host.targets.emplace_back("x86-64-v2");
  host.targets.emplace_back("x86-64");
  return host;
}

}  // namespace tripod::cpu
