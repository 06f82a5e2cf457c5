// What an image holds, in terms that the runtime can use without the compiler.

#ifndef TRIPOD_FORMATS_MANIFEST_H_
#define TRIPOD_FORMATS_MANIFEST_H_

#include <cstdint>
#include <string>
#include <vector>

namespace tripod {

// Kernels that share device variables or function pointers, directly or not, form a group with
// that state. A target keeps one copy of it, however lazily it lowers the kernels.
inline constexpr int kNoGroup = -1;

inline constexpr uint32_t kMaxBlockThreads = 1024;

struct ParameterInfo {
  uint32_t offset = 0;
  uint32_t size = 0;
};

struct KernelInfo {
  std::string name;
  std::vector<ParameterInfo> parameters;  // In order, each at its natural alignment.
  uint32_t max_threads = 0;               // From __launch_bounds__.
  int group = kNoGroup;

  [[nodiscard]] uint32_t argument_bytes() const {
    return parameters.empty() ? 0 : parameters.back().offset + parameters.back().size;
  }
};

struct VariableInfo {
  std::string name;
  uint64_t size = 0;
  int group = kNoGroup;
};

struct Manifest {
  std::vector<KernelInfo> kernels;
  std::vector<VariableInfo> variables;
  int groups = 0;
};

}  // namespace tripod

#endif  // TRIPOD_FORMATS_MANIFEST_H_
