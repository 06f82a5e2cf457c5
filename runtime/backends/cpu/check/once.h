// Keeps a fault that many threads make to one report.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_ONCE_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_ONCE_H_

#include <algorithm>
#include <mutex>
#include <set>
#include <utility>

#include "device_lib/targets/cpu_sites.h"

namespace tripod::cpu {

inline bool IsFirstFinding(const Site* site, const Site* other = nullptr) {
  static std::mutex mutex;
  static auto& reported = *new std::set<std::pair<const Site*, const Site*>>;
  const std::scoped_lock lock(mutex);
  return reported.insert(std::minmax(site, other, std::less())).second;
}

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_ONCE_H_
