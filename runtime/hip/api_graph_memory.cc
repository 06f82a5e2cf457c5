// Nodes that copy, fill, allocate and free.

#include "runtime/hip/api.h"
#include "runtime/hip/graphs.h"
#include "runtime/hip/nodes.h"

namespace tripod::hip {
namespace {

// Unlike a stream, a node must have something to copy.
Result<CopyWork> NotEmpty(Result<CopyWork> work) {
  if (!work) return work;
  const auto [low, high] = std::minmax({work->copy.to.Row(0, 0), work->copy.from.Row(0, 0)});
  if (work->copy.bytes() == 0 || std::cmp_less(high - low, work->copy.bytes()))
    return InvalidValue("the copy is empty, or its ends overlap");
  return work;
}

// A second variable's name would stand for the host's copy of it, which no kernel sees.
Result<CopyWork> WithSymbol(Result<CopyWork> work) {
  if (work && work->direction == hipMemcpyDeviceToDevice && work->touches_unknown_memory)
    return InvalidValue("the kind is device to device, but one end is the host's memory");
  return NotEmpty(std::move(work));
}

// What was given in another form comes back as pointers.
template <typename Description>
Result<Description> Describe(hipGraphNode_t node, Description (*describe)(const backend::Copy&)) {
  return FindWork<CopyWork>(node).transform([&](const CopyWork* work) {
    if (const auto* given = std::any_cast<Description>(&work->description)) return *given;
    backend::Copy copy = work->copy;
    for (backend::Region* end : {&copy.to, &copy.from})
      *end = {end->start, std::max(end->pitch, copy.width), std::max(end->height, copy.rows)};
    return describe(copy);
  });
}

hipMemcpy3DParms ForRuntime(const backend::Copy& copy) {
  return {.srcPtr = {copy.from.start, copy.from.pitch, copy.width, copy.from.height},
          .dstPtr = {copy.to.start, copy.to.pitch, copy.width, copy.to.height},
          .extent = {copy.width, copy.rows, copy.slices},
          .kind = hipMemcpyDefault};
}

HIP_MEMCPY3D ForDriver(const backend::Copy& copy) {
  return {.srcMemoryType = hipMemoryTypeUnified,
          .srcDevice = copy.from.start,
          .srcPitch = copy.from.pitch,
          .srcHeight = copy.from.height,
          .dstMemoryType = hipMemoryTypeUnified,
          .dstDevice = copy.to.start,
          .dstPitch = copy.to.pitch,
          .dstHeight = copy.to.height,
          .WidthInBytes = copy.width,
          .Height = copy.rows,
          .Depth = copy.slices};
}

// Calls `use` with one of the figures of a device's graph memory.
template <typename Use>
Status WithFigure(const Thread& thread, int device, hipGraphMemAttributeType attribute, Use use) {
  return thread.GetDevice(device).transform([&](const Device* found) {
    thread.StateOf(*found).graph_memory.WithUsage([&](MemoryUsage& usage) {
      Gauge& gauge = attribute <= hipGraphMemAttrUsedMemHigh ? usage.used : usage.reserved;
      use(attribute == hipGraphMemAttrUsedMemHigh || attribute == hipGraphMemAttrReservedMemHigh
              ? gauge.most
              : gauge.now);
    });
  });
}

}  // namespace

extern "C" {

hipError_t hipGraphAddMemcpyNode(hipGraphNode_t* node, hipGraph_t graph,
                                 const hipGraphNode_t* before, size_t count,
                                 const hipMemcpy3DParms* copy) {
  return Api(__func__, node, graph, before, count, copy)
      .Needs(copy)
      .Locked()
      .Store(node,
             [&](Thread& thread) { return AddNode(graph, before, count, Plan(thread, *copy)); });
}

hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms* copy) {
  return Api(__func__, node, copy).Needs(copy).Locked()([&](Thread& thread) {
    return SetWork(node, Plan(thread, *copy));
  });
}

hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                           hipMemcpy3DParms* copy) {
  return Api(__func__, executable, node, copy).Needs(copy).Locked()([&](Thread& thread) {
    return SetWork(executable, node, Plan(thread, *copy))
        .or_else(Recode(Code::kInvalidPitch, Code::kInvalidValue));
  });
}

hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms* copy) {
  return Api(__func__, node, copy).Locked().Store(copy, [&](Thread&) {
    return Describe(node, ForRuntime);
  });
}

hipError_t hipDrvGraphAddMemcpyNode(hipGraphNode_t* node, hipGraph_t graph,
                                    const hipGraphNode_t* before, size_t count,
                                    const HIP_MEMCPY3D* copy, hipCtx_t context) {
  return Api(__func__, node, graph, before, count, copy, context)
      .Needs(copy, context)
      .Locked()
      .Store(node,
             [&](Thread& thread) { return AddNode(graph, before, count, Plan(thread, *copy)); });
}

hipError_t hipDrvGraphMemcpyNodeSetParams(hipGraphNode_t node, const HIP_MEMCPY3D* copy) {
  return Api(__func__, node, copy).Needs(copy).Locked()([&](Thread& thread) {
    return SetWork(node, Plan(thread, *copy));
  });
}

hipError_t hipDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                              const HIP_MEMCPY3D* copy, hipCtx_t context) {
  return Api(__func__, executable, node, copy, context).Needs(copy).Locked()([&](Thread& thread) {
    return SetWork(executable, node, Plan(thread, *copy));
  });
}

hipError_t hipDrvGraphMemcpyNodeGetParams(hipGraphNode_t node, HIP_MEMCPY3D* copy) {
  return Api(__func__, node, copy).Locked().Store(copy, [&](Thread&) {
    return Describe(node, ForDriver);
  });
}

hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t* node, hipGraph_t graph,
                                   const hipGraphNode_t* before, size_t count, void* to,
                                   const void* from, size_t bytes, hipMemcpyKind kind) {
  return Api(__func__, node, graph, before, count, to, from, bytes, kind)
      .Locked()
      .Store(node, [&](Thread& thread) {
        return AddNode(graph, before, count, Plan(thread, to, from, bytes, kind));
      });
}

hipError_t hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void* to, const void* from,
                                         size_t bytes, hipMemcpyKind kind) {
  return Api(__func__, node, to, from, bytes, kind).Locked()([&](Thread& thread) {
    return SetWork(node, NotEmpty(Plan(thread, to, from, bytes, kind)));
  });
}

hipError_t hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t executable, hipGraphNode_t node,
                                             void* to, const void* from, size_t bytes,
                                             hipMemcpyKind kind) {
  return Api(__func__, executable, node, to, from, bytes, kind).Locked()([&](Thread& thread) {
    return SetWork(executable, node, NotEmpty(Plan(thread, to, from, bytes, kind)));
  });
}

hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                           const hipGraphNode_t* before, size_t count, void* to,
                                           const void* symbol, size_t bytes, size_t offset,
                                           hipMemcpyKind kind) {
  return Api(__func__, node, graph, before, count, to, symbol, bytes, offset, kind)
      .Locked()
      .Store(node, [&](Thread& thread) {
        return AddNode(graph, before, count,
                       WithSymbol(PlanFromSymbol(thread, to, symbol, bytes, offset, kind)));
      });
}

hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* to, const void* symbol,
                                                 size_t bytes, size_t offset, hipMemcpyKind kind) {
  return Api(__func__, node, to, symbol, bytes, offset, kind).Locked()([&](Thread& thread) {
    return SetWork(node, WithSymbol(PlanFromSymbol(thread, to, symbol, bytes, offset, kind)));
  });
}

hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t executable, hipGraphNode_t node,
                                                     void* to, const void* symbol, size_t bytes,
                                                     size_t offset, hipMemcpyKind kind) {
  return Api(__func__, executable, node, to, symbol, bytes, offset, kind)
      .Locked()([&](Thread& thread) {
        return SetWork(executable, node,
                       WithSymbol(PlanFromSymbol(thread, to, symbol, bytes, offset, kind)));
      });
}

hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                         const hipGraphNode_t* before, size_t count,
                                         const void* symbol, const void* from, size_t bytes,
                                         size_t offset, hipMemcpyKind kind) {
  return Api(__func__, node, graph, before, count, symbol, from, bytes, offset, kind)
      .Locked()
      .Store(node, [&](Thread& thread) {
        return AddNode(graph, before, count,
                       WithSymbol(PlanToSymbol(thread, symbol, from, bytes, offset, kind)));
      });
}

hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, const void* symbol,
                                               const void* from, size_t bytes, size_t offset,
                                               hipMemcpyKind kind) {
  return Api(__func__, node, symbol, from, bytes, offset, kind).Locked()([&](Thread& thread) {
    return SetWork(node, WithSymbol(PlanToSymbol(thread, symbol, from, bytes, offset, kind)));
  });
}

hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t executable, hipGraphNode_t node,
                                                   const void* symbol, const void* from,
                                                   size_t bytes, size_t offset,
                                                   hipMemcpyKind kind) {
  return Api(__func__, executable, node, symbol, from, bytes, offset, kind)
      .Locked()([&](Thread& thread) {
        return SetWork(executable, node,
                       WithSymbol(PlanToSymbol(thread, symbol, from, bytes, offset, kind)));
      });
}

hipError_t hipGraphAddMemsetNode(hipGraphNode_t* node, hipGraph_t graph,
                                 const hipGraphNode_t* before, size_t count,
                                 const hipMemsetParams* fill) {
  return Api(__func__, node, graph, before, count, fill)
      .Needs(fill)
      .Locked()
      .Store(node,
             [&](Thread& thread) { return AddNode(graph, before, count, Plan(thread, *fill)); });
}

hipError_t hipGraphMemsetNodeSetParams(hipGraphNode_t node, const hipMemsetParams* fill) {
  return Api(__func__, node, fill).Needs(fill).Locked()([&](Thread& thread) {
    return SetWork(node, Plan(thread, *fill));
  });
}

hipError_t hipGraphExecMemsetNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                           const hipMemsetParams* fill) {
  return Api(__func__, executable, node, fill).Needs(fill).Locked()([&](Thread& thread) {
    return SetWork(executable, node, Plan(thread, *fill));
  });
}

hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* fill) {
  return Api(__func__, node, fill).Locked().Store(fill, [&](Thread&) {
    return FindWork<FillWork>(node).transform([](const FillWork* work) {
      const backend::Fill& kept = work->fill;
      return hipMemsetParams{kept.destination, kept.value_bytes, kept.rows,
                             kept.pitch,       kept.value,       kept.count};
    });
  });
}

hipError_t hipDrvGraphAddMemsetNode(hipGraphNode_t* node, hipGraph_t graph,
                                    const hipGraphNode_t* before, size_t count,
                                    const hipMemsetParams* fill, hipCtx_t context) {
  return Api(__func__, node, graph, before, count, fill, context)
      .Needs(fill, context)
      .Locked()
      .Store(node,
             [&](Thread& thread) { return AddNode(graph, before, count, Plan(thread, *fill)); });
}

hipError_t hipDrvGraphExecMemsetNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                              const hipMemsetParams* fill, hipCtx_t context) {
  return Api(__func__, executable, node, fill, context).Needs(fill).Locked()([&](Thread& thread) {
    return SetWork(executable, node, Plan(thread, *fill));
  });
}

hipError_t hipGraphAddMemAllocNode(hipGraphNode_t* node, hipGraph_t graph,
                                   const hipGraphNode_t* before, size_t count,
                                   hipMemAllocNodeParams* request) {
  return Api(__func__, node, graph, before, count, request)
      .Needs(request)
      .Locked()
      .Store(node, [&](Thread& thread) {
        return AddNode(graph, before, count, Plan(thread, *request))
            .transform([&](hipGraphNode_t added) {
              request->dptr = (*FindWork<AllocateWork>(added))->allocation->start();
              return added;
            });
      });
}

hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t node, hipMemAllocNodeParams* request) {
  return Api(__func__, node, request).Locked().Store(request, [&](Thread&) {
    return FindWork<AllocateWork>(node).transform([](const AllocateWork* work) {
      const auto& [pool, access] = std::any_cast<const AllocationRequest&>(work->description);
      return hipMemAllocNodeParams{pool, access.data(), access.size(), work->allocation->bytes(),
                                   work->allocation->start()};
    });
  });
}

hipError_t hipGraphAddMemFreeNode(hipGraphNode_t* node, hipGraph_t graph,
                                  const hipGraphNode_t* before, size_t count, void* pointer) {
  return Api(__func__, node, graph, before, count, pointer)
      .Locked()
      .Store(node, [&](Thread& thread) {
        return AddNode(graph, before, count, PlanFree(thread, pointer));
      });
}

hipError_t hipDrvGraphAddMemFreeNode(hipGraphNode_t* node, hipGraph_t graph,
                                     const hipGraphNode_t* before, size_t count,
                                     hipDeviceptr_t pointer) {
  return hipGraphAddMemFreeNode(node, graph, before, count, pointer);
}

hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void* pointer) {
  return Api(__func__, node, pointer).Needs(pointer).Locked()([&](Thread&) {
    return FindWork<FreeWork>(node).transform(
        [&](const FreeWork* work) { *static_cast<void**>(pointer) = work->allocation->start(); });
  });
}

hipError_t hipDeviceGetGraphMemAttribute(int device, hipGraphMemAttributeType attribute,
                                         void* value) {
  return Api(__func__, device, attribute, value)
      .Needs(value)
      .Within(attribute, hipGraphMemAttrUsedMemCurrent,
              hipGraphMemAttrReservedMemHigh)([&](Thread& thread) {
        return WithFigure(thread, device, attribute,
                          [&](uint64_t figure) { *static_cast<uint64_t*>(value) = figure; });
      });
}

hipError_t hipDeviceSetGraphMemAttribute(int device, hipGraphMemAttributeType attribute,
                                         void* value) {
  return Api(__func__, device, attribute, value).Needs(value)([&](Thread& thread) -> Status {
    if (const auto found = thread.GetDevice(device); !found) return Propagate(found);
    if ((attribute != hipGraphMemAttrUsedMemHigh && attribute != hipGraphMemAttrReservedMemHigh) ||
        *static_cast<uint64_t*>(value) != 0)
      return InvalidValue("only a high mark can be set, and only to 0");
    return WithFigure(thread, device, attribute, [](uint64_t& figure) { figure = 0; });
  });
}

hipError_t hipDeviceGraphMemTrim(int device) {
  return Api(__func__, device)([&](Thread& thread) {
    return thread.GetDevice(device).and_then(
        [&](const Device* found) { return thread.StateOf(*found).graph_memory.Trim(); });
  });
}

}  // extern "C"
}  // namespace tripod::hip
