// Managed memory that migrates, which needs SVM.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_MANAGED_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_MANAGED_H_

#include "runtime/backends/amd/agent.h"

namespace tripod::amd {

// Ordinary pages that every GPU may use. The driver moves them to a GPU when they are prefetched,
// or with XNACK when a kernel touches them, and back when the host does.
Result<void*> AllocateManaged(const Agent& agent, size_t bytes);
void FreeManaged(void* start, size_t bytes);

// `place` is a GPU or a CPU.
Status AdviseManaged(const void* pointer, size_t bytes, backend::Advice advice, hsa_agent_t place);
Status SetManagedCoherence(const void* pointer, size_t bytes, backend::Coherence coherence);

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_MANAGED_H_
