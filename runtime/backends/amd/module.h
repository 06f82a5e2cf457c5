// A program's code on an AMD GPU.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_MODULE_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_MODULE_H_

#include <memory>

#include "runtime/backends/amd/agent.h"

namespace tripod::amd {

std::unique_ptr<backend::Module> CreateModule(const Agent& agent,
                                              const backend::CodeSource& source);

// A native code object is one group.
Result<Manifest> DescribeNative(const Agent& agent, std::span<const BundleEntry> entries);

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_MODULE_H_
