// The work that each kind of node's parameters ask for, in a graph or in a stream.

#ifndef TRIPOD_RUNTIME_HIP_NODES_H_
#define TRIPOD_RUNTIME_HIP_NODES_H_

#include <hip/detail/api.h>

#include "runtime/core/launch.h"
#include "runtime/core/work.h"
#include "runtime/hip/thread.h"
#include "runtime/hip/transfers.h"

namespace tripod::hip {

// What a WordWork keeps of a batch.
struct WordBatch {
  hipCtx_t context;
  std::vector<hipStreamBatchMemOpParams> operations;
};

// What an AllocateWork keeps.
struct AllocationRequest {
  hipMemPoolProps pool;
  std::vector<hipMemAccessDesc> access;
};

inline backend::Extent ExtentOf(dim3 extent) { return {extent.x, extent.y, extent.z}; }

// `kernel` is its address in host code, or a hipFunction_t. `extra` may hold its arguments, packed.
Result<KernelWork> PlanKernel(Device& device, const void* kernel, const LaunchShape& shape,
                              void** arguments, void** extra = nullptr);
Result<backend::WordOperation> PlanWord(const Thread& thread, const Device& device,
                                        hipStreamBatchMemOpType type, void* address, uint64_t value,
                                        unsigned flags, uint64_t mask);
Result<FreeWork> PlanFree(const Thread& thread, void* pointer);

Result<KernelWork> Plan(const Thread& thread, const hipKernelNodeParams& kernel);
Result<FillWork> Plan(const Thread& thread, const hipMemsetParams& fill);
Result<backend::HostCall> Plan(const Thread& thread, const hipHostNodeParams& call);
Result<WordWork> Plan(const Thread& thread, const hipBatchMemOpNodeParams& batch);
Result<AllocateWork> Plan(const Thread& thread, const hipMemAllocNodeParams& request);
// The caller holds the GraphLock.
Result<Work> Plan(const Thread& thread, const hipGraphNodeParams& node);

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_NODES_H_
