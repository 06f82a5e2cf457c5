// The kernels that the runtime launches for itself.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_HELPERS_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_HELPERS_H_

#include <memory>
#include <mutex>
#include <span>

#include "runtime/backends/amd/executable.h"
#include "runtime/core/backend/commands.h"

namespace tripod::amd {

// A code object of them for each processor.
Result<Bundle> HelperBundle();

// They are loaded on first use.
class Helpers {
 public:
  explicit Helpers(const Agent& agent) : agent_(agent) {}

  // The launch refers to `argument`, which is the kernel's only one.
  template <typename Argument>
  Result<backend::Launch> Plan(const char* name, const Argument& argument,
                               backend::Extent grid = {1, 1, 1}, uint32_t threads = 1) {
    return Find(name).transform([&](const Kernel* kernel) {
      return backend::Launch{.kernel = kernel,
                             .grid = grid,
                             .block = {threads, 1, 1},
                             .arguments = std::as_bytes(std::span(&argument, 1)),
                             .parameters = kernel->parameters};
    });
  }

  Result<const Kernel*> Find(const char* name);

 private:
  const Agent& agent_;
  std::mutex mutex_;  // Guards `executable_`.
  std::unique_ptr<Executable> executable_;
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_HELPERS_H_
