// The work that each kind of node's parameters ask for.

#include "runtime/hip/nodes.h"

#include <cstring>

#include "runtime/core/transfer.h"
#include "runtime/hip/registry.h"

namespace tripod::hip {
namespace {

Result<const std::byte*> FindPacked(void** extra) {
  const std::byte* packed = nullptr;
  for (; extra && *extra != HIP_LAUNCH_PARAM_END; extra += 2) {
    if (*extra != HIP_LAUNCH_PARAM_BUFFER_POINTER && *extra != HIP_LAUNCH_PARAM_BUFFER_SIZE)
      return InvalidValue("{} is not a HIP_LAUNCH_PARAM", *extra);
    if (*extra == HIP_LAUNCH_PARAM_BUFFER_POINTER) packed = static_cast<const std::byte*>(extra[1]);
  }
  return packed;
}

bool HasPinnedArgument(const KernelWork& work) {
  const auto is_pinned = [](const Allocation* found) {
    return found && found->kind == backend::MemoryKind::kHost;
  };
  for (size_t end = sizeof(void*); end <= work.arguments.size(); end += sizeof(void*)) {
    const void* pointer = nullptr;
    std::memcpy(static_cast<void*>(&pointer), &work.arguments[end - sizeof(void*)], sizeof(void*));
    if (work.device->memory().Inspect(pointer, is_pinned)) return true;
  }
  return false;
}

// While a kernel waited for the host, the host's first launch of another would wait for it in turn.
void LoadOthersIfItAwaitsHost(const KernelWork& work) {
  if (!work.loaded.code->may_await_host || work.function->others_loaded == work.epoch ||
      !HasPinnedArgument(work))
    return;
  Registry::Get().LoadBinaries(*work.device, work.handle);
  work.function->others_loaded = work.epoch;
}

template <typename W>
Result<Work> PlanEvent(const Thread& thread, hipEvent_t event) {
  return thread.GetEvent(event).transform([](const auto& found) { return W{found}; });
}

}  // namespace

Result<KernelWork> PlanKernel(Device& device, const void* kernel, const LaunchShape& shape,
                              void** arguments, void** extra) {
  if (arguments && extra) return InvalidValue("the arguments are given twice");
  return Both(Registry::Get().FindFunction(kernel), FindPacked(extra),
              [&](std::shared_ptr<Function>& function, const std::byte* packed) {
                Result<KernelWork> work = PlanLaunch(device, std::move(function), shape,
                                                     {.each = arguments, .packed = packed});
                if (!work) return work;
                work->handle = kernel;
                LoadOthersIfItAwaitsHost(*work);
                return work;
              });
}

Result<backend::WordOperation> PlanWord(const Thread& thread, const Device& device,
                                        hipStreamBatchMemOpType type, void* address, uint64_t value,
                                        unsigned flags, uint64_t mask) {
  const bool wide = type == hipStreamMemOpWaitValue64 || type == hipStreamMemOpWriteValue64;
  const bool writes = type == hipStreamMemOpWriteValue32 || type == hipStreamMemOpWriteValue64;
  if (!wide && !writes && type != hipStreamMemOpWaitValue32)
    return InvalidValue("the operation {} neither writes nor waits", +type);
  if (!writes && flags > hipStreamWaitValueNor) return InvalidValue("unknown flags {:#x}", flags);
  const uint64_t all = wide ? UINT64_MAX : UINT32_MAX;
  const backend::WordOperation word = {
      writes ? backend::WordOperation::kWrite : static_cast<backend::WordOperation::Kind>(flags),
      wide, address, value & all, mask & all};
  return CheckWord(thread.platform(), device, word).transform([&] { return word; });
}

Result<FreeWork> PlanFree(const Thread& thread, void* pointer) {
  const std::optional<Allocation> found = thread.memory().Find(pointer);
  auto allocation = found && found->start == pointer
                        ? std::dynamic_pointer_cast<GraphAllocation>(found->owner.lock())
                        : nullptr;
  if (!allocation) return InvalidValue("{} is not from a graph's allocation", pointer);
  return FreeWork{std::move(allocation)};
}

Result<KernelWork> Plan(const Thread& thread, const hipKernelNodeParams& kernel) {
  return PlanKernel(thread.device(), kernel.func,
                    {ExtentOf(kernel.gridDim), ExtentOf(kernel.blockDim), kernel.sharedMemBytes},
                    kernel.kernelParams, kernel.extra);
}

Result<FillWork> Plan(const Thread& thread, const hipMemsetParams& fill) {
  if (fill.elementSize != 1 && fill.elementSize != 2 && fill.elementSize != 4)
    return InvalidValue("a value has 1, 2 or 4 bytes, not {}", fill.elementSize);
  if (fill.width == 0 || fill.height == 0)
    return InvalidValue("{} rows of {} values are none", fill.height, fill.width);
  return PlanFill(thread.platform(),
                  {fill.dst, fill.value, fill.elementSize, fill.width, fill.height, fill.pitch});
}

Result<backend::HostCall> Plan(const Thread& /*thread*/, const hipHostNodeParams& call) {
  if (!call.fn) return InvalidValue("the function is null");
  return backend::HostCall{call.fn, call.userData};
}

Result<WordWork> Plan(const Thread& thread, const hipBatchMemOpNodeParams& batch) {
  constexpr unsigned kMost = 256;
  if (batch.count == 0 || batch.count > kMost || !batch.paramArray || batch.flags != 0)
    return InvalidValue("a batch has from 1 to {} operations, and no flags", kMost);
  const Device* device =
      thread.GetDevice(static_cast<int>(std::bit_cast<uintptr_t>(batch.ctx) - kFirstContext))
          .value_or(nullptr);
  if (!device) return InvalidValue("{} is not a context", static_cast<void*>(batch.ctx));
  const WordBatch kept = {batch.ctx, {batch.paramArray, batch.paramArray + batch.count}};
  WordWork work = {.description = kept};
  for (const hipStreamBatchMemOpParams& each : kept.operations) {
    // Operations are in order, and seen by all, as it is.
    if (each.operation == hipStreamMemOpBarrier ||
        each.operation == hipStreamMemOpFlushRemoteWrites)
      continue;
    const auto word = PlanWord(thread, *device, each.operation, each.waitValue.address,
                               each.waitValue.value64, each.waitValue.flags, UINT64_MAX);
    if (!word) return Propagate(word);
    work.operations.push_back(*word);
  }
  return work;
}

Result<AllocateWork> Plan(const Thread& thread, const hipMemAllocNodeParams& request) {
  const Result<Device*> device = thread.GetDevice(request.poolProps.location);
  if (!device || request.poolProps.allocType != hipMemAllocationTypePinned)
    return InvalidValue("the allocation is not pinned to a device");
  if (std::cmp_greater(request.accessDescCount, thread.platform().device_count()) ||
      (request.accessDescCount != 0 && !request.accessDescs))
    return InvalidValue("there is no list of {} devices", request.accessDescCount);
  const AllocationRequest kept = {
      request.poolProps, {request.accessDescs, request.accessDescs + request.accessDescCount}};
  for (const hipMemAccessDesc& each : kept.access) {
    const Result<Device*> user = thread.GetDevice(each.location);
    const bool reaches = user && (*user == *device || ((*user)->info().shares_host_memory &&
                                                       (*device)->info().shares_host_memory));
    if (!reaches || each.flags != hipMemAccessFlagsProtReadWrite)
      return InvalidValue("device {} cannot have access {}", each.location.id, +each.flags);
  }
  return thread.StateOf(**device)
      .graph_memory.Reserve(request.bytesize)
      .transform([&](const auto& allocation) { return AllocateWork{allocation, kept}; });
}

Result<Work> Plan(const Thread& thread, const hipGraphNodeParams& node) {
  switch (node.type) {
    case hipGraphNodeTypeKernel:
      return Plan(thread, node.kernel);
    case hipGraphNodeTypeMemcpy:
      return Plan(thread, node.memcpy.copyParams);
    case hipGraphNodeTypeMemset:
      return Plan(thread, node.memset);
    case hipGraphNodeTypeHost:
      return Plan(thread, node.host);
    case hipGraphNodeTypeGraph:
      return Graph::Find(std::bit_cast<GraphId>(node.graph.graph))
          .and_then(&Graph::Clone)
          .transform([](const auto& clone) { return ChildWork{clone}; });
    case hipGraphNodeTypeEmpty:
      return Work();
    case hipGraphNodeTypeWaitEvent:
      return PlanEvent<WaitWork>(thread, node.eventWait.event)
          .or_else(Recode<Work>(Code::kInvalidHandle, Code::kInvalidValue));
    case hipGraphNodeTypeEventRecord:
      return PlanEvent<RecordWork>(thread, node.eventRecord.event)
          .or_else(Recode<Work>(Code::kInvalidHandle, Code::kInvalidValue));
    case hipGraphNodeTypeMemAlloc:
      return Plan(thread, node.alloc);
    case hipGraphNodeTypeMemFree:
      return PlanFree(thread, node.free.dptr);
    case hipGraphNodeTypeExtSemaphoreSignal:
    case hipGraphNodeTypeExtSemaphoreWait:
      return Fail(Code::kNotSupported, "external semaphores are not supported");
    default:
      return InvalidValue("hipGraphNodeParams has no type {}", +node.type);
  }
}

}  // namespace tripod::hip
