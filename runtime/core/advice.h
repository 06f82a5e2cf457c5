// What a program has said about each page of a managed allocation.

#ifndef TRIPOD_RUNTIME_CORE_ADVICE_H_
#define TRIPOD_RUNTIME_CORE_ADVICE_H_

#include <functional>
#include <map>
#include <mutex>

namespace tripod {

// Places are devices' ordinals, or these.
inline constexpr int kHostPlace = -1;
inline constexpr int kNoPlace = -2;

struct PageAdvice {
  bool read_mostly = false;
  bool coarse_grained = false;
  int preferred = kNoPlace;
  int prefetched = kNoPlace;
  uint64_t accessed_by = 0;  // Bit 0 is the host's, and the devices' follow.
};

class Advice {
 public:
  // Calls `visit` for each run of like pages that the bytes touch.
  void Visit(const void* start, size_t bytes, const std::function<void(PageAdvice&)>& visit) {
    constexpr uintptr_t kPage = 4096;
    const auto address = reinterpret_cast<uintptr_t>(start);
    const std::scoped_lock lock(mutex_);
    const auto end = Split((address + bytes + kPage - 1) / kPage);
    for (auto run = Split(address / kPage); run != end; ++run) visit(run->second);
  }

 private:
  using Runs = std::map<uintptr_t, PageAdvice>;

  Runs::iterator Split(uintptr_t page) {
    return runs_.insert({page, std::prev(runs_.upper_bound(page))->second}).first;
  }

  std::mutex mutex_;
  Runs runs_ = {{0, {}}};  // By their first page.
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_ADVICE_H_
