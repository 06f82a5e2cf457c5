// How kernels and variables look to NVIDIA's driver.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_INTERFACE_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_INTERFACE_H_

#include <cstdint>

#include "compiler/ir/forward.h"
#include "compiler/passes/flatten_address_spaces.h"

namespace tripod::nvptx {

inline constexpr uint64_t kBankBytes = 64 << 10;

// Puts __constant__ variables in the constant bank while it has room. Other constants, such as
// strings, go to global memory, where the driver's printf can read them.
Placement PlaceVariables();

// Gives kernels PTX's calling convention, and leaves only them and the host's variables visible.
void AdaptInterface(llvm::Module& module);

// If the module prints, gives it the variable through which the runtime says where to.
void DefinePrintChannel(llvm::Module& module);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_INTERFACE_H_
