// The process's own pages that GPUs have mapped: registered and managed memory.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_HOST_RANGES_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_HOST_RANGES_H_

#include <cstddef>
#include <map>
#include <mutex>
#include <optional>

namespace tripod::amd {

// With SVM, ROCR keeps no record of these. Without it, GPUs find registered memory at another
// address. Every GPU can reach them.
class HostRanges {
 public:
  struct Range {
    std::byte* on_gpu;
    size_t bytes;
    bool migrates = false;
  };

  // There is one for the process.
  static HostRanges& Get();

  void Add(void* start, const Range& range);
  void Remove(void* start);

  // What is left of a range from `pointer` on, which is the host's address or the GPUs'.
  std::optional<Range> Find(const void* pointer);
  // Gives any other pointer back.
  void* OnGpu(const void* pointer);

 private:
  std::mutex mutex_;                          // Guards `ranges_`.
  std::map<const std::byte*, Range> ranges_;  // By either address.
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_HOST_RANGES_H_
