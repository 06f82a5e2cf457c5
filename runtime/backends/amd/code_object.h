// What a code object says of itself, as comgr reads it.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_CODE_OBJECT_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_CODE_OBJECT_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/amd_target.h"
#include "formats/offload_bundle.h"
#include "runtime/core/backend/module.h"

namespace tripod::amd {

// The hidden arguments that are not simply zero.
enum class Hidden : uint8_t {
  kBlocksX,
  kBlocksY,
  kBlocksZ,
  kThreadsX,
  kThreadsY,
  kThreadsZ,
  kDimensions,
  kDynamicSharedBytes,
  kPrivateBase,
  kSharedBase,
  kQueue,
  kHostcall,
  kGridSync,
  kHeap,
  kPrintBuffer
};

struct HiddenArgument {
  Hidden kind;
  ParameterInfo place;
};

struct Kernel : backend::Kernel {
  std::string name;
  std::string descriptor;  // Its symbol.
  std::vector<ParameterInfo> parameters;
  std::vector<HiddenArgument> hidden;
  uint32_t argument_bytes = 0;  // With the hidden ones.
  uint32_t scalar_registers = 0;
  uint32_t wave_size = 0;
  bool has_dynamic_stack = false;

  // Once it is loaded.
  uint64_t address = 0;  // Of the descriptor.
  bool native = false;   // Built with AMD's device library, and not Tripod's.
};

struct CodeObject {
  std::string target;  // With its triple.
  std::vector<Kernel> kernels;
  std::vector<VariableInfo> variables;
};

// For versions 4 to 6.
Result<CodeObject> ReadCodeObject(std::string_view bytes);

// The code object among `entries` that suits a device best.
Result<std::string_view> ChooseCodeObject(std::span<const BundleEntry> entries,
                                          const AmdTarget& device);

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_CODE_OBJECT_H_
