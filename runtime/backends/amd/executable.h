// A code object, loaded on a GPU.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_EXECUTABLE_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_EXECUTABLE_H_

#include <map>
#include <memory>
#include <string>

#include "runtime/backends/amd/agent.h"
#include "runtime/backends/amd/code_object.h"

namespace tripod::amd {

class Executable {
 public:
  static Result<std::unique_ptr<Executable>> Load(const Agent& agent, std::string bytes,
                                                  bool native);

  Executable(hsa_agent_t agent, std::string bytes) : agent_(agent), bytes_(std::move(bytes)) {}
  Executable(const Executable&) = delete;
  ~Executable();

  [[nodiscard]] Result<const Kernel*> FindKernel(const std::string& name) const;
  [[nodiscard]] Result<void*> FindVariable(const std::string& name) const;

 private:
  Status Freeze();
  [[nodiscard]] Result<uint64_t> AddressOf(const std::string& name,
                                           hsa_executable_symbol_info_t kind) const;

  hsa_agent_t agent_;
  std::string bytes_;  // A debugger reads them for as long as the code is loaded.
  hsa_code_object_reader_t reader_ = {};
  hsa_executable_t executable_ = {};
  std::map<std::string, Kernel> kernels_;
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_EXECUTABLE_H_
