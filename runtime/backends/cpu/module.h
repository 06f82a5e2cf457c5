// A program's code on the CPU: a shared object for each kernel and block shape, and for each group.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_MODULE_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_MODULE_H_

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "device_lib/targets/cpu_abi.h"
#include "runtime/core/backend/module.h"

namespace tripod::cpu {

struct Kernel : backend::Kernel {
  const KernelDescriptor* descriptor = nullptr;
  const char* name = nullptr;
  // Gives its observed form, or null. Any thread may call it.
  std::function<const KernelDescriptor*()> load_observed;
};

// `targets` are those that may be used, best first.
std::unique_ptr<backend::Module> CreateModule(const backend::CodeSource& source,
                                              std::span<const std::string> targets,
                                              uint32_t warp_size);

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_MODULE_H_
