// Turns a launch into a packet and its arguments.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_DISPATCH_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_DISPATCH_H_

#include "runtime/backends/amd/code_object.h"
#include "runtime/backends/amd/context.h"
#include "runtime/core/backend/commands.h"

namespace tripod::amd {

// The bytes that Prepare needs at `arguments`.
size_t ArgumentRoom(const backend::Launch& launch);

// Writes the arguments, hidden ones too, and returns the packet for `ring`, less its header.
Result<hsa_kernel_dispatch_packet_t> Prepare(Context& context, Ring& ring,
                                             const backend::Launch& launch, std::byte* arguments);

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_DISPATCH_H_
