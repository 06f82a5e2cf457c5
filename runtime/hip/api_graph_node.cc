// Adding and changing nodes of any kind, and those for kernels, calls, events and child graphs.

#include "runtime/hip/api.h"
#include "runtime/hip/graphs.h"
#include "runtime/hip/launch_attributes.h"
#include "runtime/hip/nodes.h"

namespace tripod::hip {
namespace {

// In the order of Work. A library's native call has no parameters to show, so it passes for empty.
constexpr hipGraphNodeType kTypes[] = {
    hipGraphNodeTypeEmpty,       hipGraphNodeTypeKernel,     hipGraphNodeTypeMemcpy,
    hipGraphNodeTypeMemset,      hipGraphNodeTypeBatchMemOp, hipGraphNodeTypeHost,
    hipGraphNodeTypeEventRecord, hipGraphNodeTypeWaitEvent,  hipGraphNodeTypeMemAlloc,
    hipGraphNodeTypeMemFree,     hipGraphNodeTypeGraph,      hipGraphNodeTypeEmpty};
static_assert(std::size(kTypes) == std::variant_size_v<Work>);

Result<Work> PlanChild(const Thread& thread, hipGraph_t child) {
  return Plan(thread, hipGraphNodeParams{.type = hipGraphNodeTypeGraph, .graph = {child}});
}

Result<Work> PlanRecord(const Thread& thread, hipEvent_t event) {
  return Plan(thread,
              hipGraphNodeParams{.type = hipGraphNodeTypeEventRecord, .eventRecord = {event}});
}

Result<Work> PlanWait(const Thread& thread, hipEvent_t event) {
  return Plan(thread, hipGraphNodeParams{.type = hipGraphNodeTypeWaitEvent, .eventWait = {event}});
}

// Null once the program has destroyed the event.
template <typename W>
Result<hipEvent_t> EventOf(const Thread& thread, hipGraphNode_t node) {
  return FindWork<W>(node).transform(
      [&](const W* work) { return thread.process().events.HandleOf(*work->event); });
}

Result<LaunchAttributes*> AttributesOf(hipGraphNode_t node) {
  return FindWork<KernelWork>(node).transform(
      [&](KernelWork*) { return &(*Find(node))->attributes; });
}

}  // namespace

extern "C" {

hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* type) {
  return Api(__func__, node, type).Locked().Store(type, [&](Thread&) {
    return Find(node).transform([](const Node* found) { return kTypes[found->work.index()]; });
  });
}

hipError_t hipGraphAddNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* before,
                           size_t count, hipGraphNodeParams* parameters) {
  return Api(__func__, node, graph, before, count, parameters)
      .Needs(parameters)
      .Locked()
      .Store(node, [&](Thread& thread) {
        return AddNode(graph, before, count, Plan(thread, *parameters))
            .transform([&](hipGraphNode_t added) {
              if (const auto work = FindWork<AllocateWork>(added))
                parameters->alloc.dptr = (*work)->allocation->start();
              return added;
            });
      });
}

hipError_t hipGraphNodeSetParams(hipGraphNode_t node, hipGraphNodeParams* parameters) {
  return Api(__func__, node, parameters).Needs(parameters).Locked()([&](Thread& thread) {
    return SetWork(node, Plan(thread, *parameters));
  });
}

hipError_t hipGraphExecNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                     hipGraphNodeParams* parameters) {
  return Api(__func__, executable, node, parameters)
      .Needs(parameters)
      .Locked()(
          [&](Thread& thread) { return SetWork(executable, node, Plan(thread, *parameters)); });
}

hipError_t hipGraphAddEmptyNode(hipGraphNode_t* node, hipGraph_t graph,
                                const hipGraphNode_t* before, size_t count) {
  return Api(__func__, node, graph, before, count).Locked().Store(node, [&](Thread&) {
    return AddNode(graph, before, count, Work());
  });
}

hipError_t hipGraphAddKernelNode(hipGraphNode_t* node, hipGraph_t graph,
                                 const hipGraphNode_t* before, size_t count,
                                 const hipKernelNodeParams* kernel) {
  return Api(__func__, node, graph, before, count, kernel)
      .Needs(kernel)
      .Locked()
      .Store(node,
             [&](Thread& thread) { return AddNode(graph, before, count, Plan(thread, *kernel)); });
}

hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t node, const hipKernelNodeParams* kernel) {
  return Api(__func__, node, kernel).Needs(kernel).Locked()([&](Thread& thread) {
    return SetWork(node, Plan(thread, *kernel));
  });
}

hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                           const hipKernelNodeParams* kernel) {
  return Api(__func__, executable, node, kernel).Needs(kernel).Locked()([&](Thread& thread) {
    return SetWork(executable, node, Plan(thread, *kernel));
  });
}

// The arguments that it points to are the node's own.
hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams* kernel) {
  return Api(__func__, node, kernel).Locked().Store(kernel, [&](Thread&) {
    return FindWork<KernelWork>(node).transform([&](KernelWork* work) {
      std::vector<void*>& arguments = (*Find(node))->scratch;
      arguments.clear();
      for (const ParameterInfo& each : work->loaded.info->parameters)
        arguments.push_back(work->arguments.data() + each.offset);
      return hipKernelNodeParams{.blockDim = std::make_from_tuple<dim3>(work->shape.block),
                                 .func = const_cast<void*>(work->handle),
                                 .gridDim = std::make_from_tuple<dim3>(work->shape.grid),
                                 .kernelParams = arguments.data(),
                                 .sharedMemBytes = static_cast<unsigned>(work->shape.shared_bytes)};
    });
  });
}

hipError_t hipGraphKernelNodeSetAttribute(hipGraphNode_t node, hipLaunchAttributeID id,
                                          const hipLaunchAttributeValue* value) {
  return Api(__func__, node, id, value).Needs(value).Locked()([&](Thread&) {
    return AttributesOf(node)
        .and_then(
            [&](LaunchAttributes* attributes) { return SetAttribute(*attributes, id, *value); })
        .transform([&] {
          if (id == hipLaunchAttributeCooperative)
            (*FindWork<KernelWork>(node))->shape.cooperative = value->cooperative != 0;
        });
  });
}

hipError_t hipGraphKernelNodeGetAttribute(hipGraphNode_t node, hipLaunchAttributeID id,
                                          hipLaunchAttributeValue* value) {
  return Api(__func__, node, id, value).Locked().Store(value, [&](Thread&) {
    return AttributesOf(node).and_then(
        [&](const LaunchAttributes* attributes) { return GetAttribute(*attributes, id); });
  });
}

hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t from, hipGraphNode_t to) {
  return Api(__func__, from, to).Locked()([&](Thread&) {
    return Both(AttributesOf(from), AttributesOf(to),
                [&](const LaunchAttributes* source, LaunchAttributes* destination) {
                  *destination = *source;
                  (*FindWork<KernelWork>(to))->shape.cooperative =
                      (*FindWork<KernelWork>(from))->shape.cooperative;
                  return Status();
                });
  });
}

hipError_t hipGraphAddHostNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* before,
                               size_t count, const hipHostNodeParams* call) {
  return Api(__func__, node, graph, before, count, call)
      .Needs(call)
      .Locked()
      .Store(node,
             [&](Thread& thread) { return AddNode(graph, before, count, Plan(thread, *call)); });
}

hipError_t hipGraphHostNodeSetParams(hipGraphNode_t node, const hipHostNodeParams* call) {
  return Api(__func__, node, call).Needs(call).Locked()([&](Thread& thread) {
    return SetWork(node, Plan(thread, *call));
  });
}

hipError_t hipGraphExecHostNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                         const hipHostNodeParams* call) {
  return Api(__func__, executable, node, call).Needs(call).Locked()([&](Thread& thread) {
    return SetWork(executable, node, Plan(thread, *call));
  });
}

hipError_t hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams* call) {
  return Api(__func__, node, call).Locked().Store(call, [&](Thread&) {
    return FindWork<backend::HostCall>(node).transform([](const backend::HostCall* work) {
      return hipHostNodeParams{work->function, work->data};
    });
  });
}

hipError_t hipGraphAddChildGraphNode(hipGraphNode_t* node, hipGraph_t graph,
                                     const hipGraphNode_t* before, size_t count, hipGraph_t child) {
  return Api(__func__, node, graph, before, count, child).Locked().Store(node, [&](Thread& thread) {
    return AddNode(graph, before, count, PlanChild(thread, child));
  });
}

hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                               hipGraph_t child) {
  return Api(__func__, executable, node, child).Locked()([&](Thread& thread) {
    return SetWork(executable, node, PlanChild(thread, child));
  });
}

hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t* child) {
  return Api(__func__, node, child).Locked().Store(child, [&](Thread&) {
    return FindWork<ChildWork>(node).transform(
        [](const ChildWork* work) { return HandleOf(*work->graph); });
  });
}

hipError_t hipGraphAddEventRecordNode(hipGraphNode_t* node, hipGraph_t graph,
                                      const hipGraphNode_t* before, size_t count,
                                      hipEvent_t event) {
  return Api(__func__, node, graph, before, count, event).Locked().Store(node, [&](Thread& thread) {
    return AddNode(graph, before, count, PlanRecord(thread, event));
  });
}

hipError_t hipGraphEventRecordNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
  return Api(__func__, node, event).Locked()([&](Thread& thread) {
    return SetWork(node, PlanRecord(thread, event));
  });
}

hipError_t hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t executable, hipGraphNode_t node,
                                               hipEvent_t event) {
  return Api(__func__, executable, node, event).Locked()([&](Thread& thread) {
    return SetWork(executable, node, PlanRecord(thread, event));
  });
}

hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t* event) {
  return Api(__func__, node, event).Locked().Store(event, [&](Thread& thread) {
    return EventOf<RecordWork>(thread, node);
  });
}

hipError_t hipGraphAddEventWaitNode(hipGraphNode_t* node, hipGraph_t graph,
                                    const hipGraphNode_t* before, size_t count, hipEvent_t event) {
  return Api(__func__, node, graph, before, count, event).Locked().Store(node, [&](Thread& thread) {
    return AddNode(graph, before, count, PlanWait(thread, event));
  });
}

hipError_t hipGraphEventWaitNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
  return Api(__func__, node, event).Locked()([&](Thread& thread) {
    return SetWork(node, PlanWait(thread, event));
  });
}

hipError_t hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t executable, hipGraphNode_t node,
                                             hipEvent_t event) {
  return Api(__func__, executable, node, event).Locked()([&](Thread& thread) {
    return SetWork(executable, node, PlanWait(thread, event));
  });
}

hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t* event) {
  return Api(__func__, node, event).Locked().Store(event, [&](Thread& thread) {
    return EventOf<WaitWork>(thread, node);
  });
}

hipError_t hipGraphAddBatchMemOpNode(hipGraphNode_t* node, hipGraph_t graph,
                                     const hipGraphNode_t* before, size_t count,
                                     const hipBatchMemOpNodeParams* batch) {
  return Api(__func__, node, graph, before, count, batch)
      .Needs(batch)
      .Locked()
      .Store(node,
             [&](Thread& thread) { return AddNode(graph, before, count, Plan(thread, *batch)); });
}

hipError_t hipGraphBatchMemOpNodeSetParams(hipGraphNode_t node, hipBatchMemOpNodeParams* batch) {
  return Api(__func__, node, batch).Needs(batch).Locked()([&](Thread& thread) {
    return SetWork(node, Plan(thread, *batch));
  });
}

hipError_t hipGraphExecBatchMemOpNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                               const hipBatchMemOpNodeParams* batch) {
  return Api(__func__, executable, node, batch).Needs(batch).Locked()([&](Thread& thread) {
    return SetWork(executable, node, Plan(thread, *batch));
  });
}

hipError_t hipGraphBatchMemOpNodeGetParams(hipGraphNode_t node, hipBatchMemOpNodeParams* batch) {
  return Api(__func__, node, batch).Locked().Store(batch, [&](Thread&) {
    return FindWork<WordWork>(node).and_then([](WordWork* work) -> Result<hipBatchMemOpNodeParams> {
      auto* kept = std::any_cast<WordBatch>(&work->description);
      if (!kept) return InvalidValue("the node was captured from a single wait or write");
      return hipBatchMemOpNodeParams{kept->context, static_cast<unsigned>(kept->operations.size()),
                                     kept->operations.data(), 0};
    });
  });
}

}  // extern "C"
}  // namespace tripod::hip
