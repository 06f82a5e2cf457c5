// Capturing a stream's work as a graph.

#include "runtime/hip/api.h"
#include "runtime/hip/graphs.h"

namespace tripod::hip {
namespace {

// Null if the stream is not capturing.
Result<Capture*> FindCapture(const Stream& stream) {
  return CheckNotImplicit(stream, /*invalidate=*/false).transform([&] {
    return CaptureOf(stream);
  });
}

}  // namespace

extern "C" {

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
  return Api(__func__, stream, mode)
      .Within(mode, hipStreamCaptureModeGlobal, hipStreamCaptureModeRelaxed)([&](Thread& thread) {
        return thread.GetStream(stream).and_then([&](const auto& found) {
          return BeginCapture(*found, static_cast<CaptureMode>(mode), nullptr, {});
        });
      });
}

hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph,
                                        const hipGraphNode_t* before, const hipGraphEdgeData* edges,
                                        size_t count, hipStreamCaptureMode mode) {
  return Api(__func__, stream, graph, before, edges, count, mode)
      .Within(mode, hipStreamCaptureModeGlobal, hipStreamCaptureModeRelaxed)
      .Locked()([&](Thread& thread) -> Status {
        if (edges) return Fail(Code::kNotSupported, "edges cannot carry data");
        return Both(thread.GetStream(stream), Find(graph), [&](const auto& found, Graph* into) {
          return FindNodes(*into, before, count).and_then([&](const auto& ids) {
            return BeginCapture(*found, static_cast<CaptureMode>(mode), into, ids);
          });
        });
      });
}

// A capture into the program's own graph needs no room for it.
hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph) {
  return Api(__func__, stream, graph).Locked()([&](Thread& thread) {
    return thread.GetStream(stream).and_then([&](const auto& found) -> Status {
      const Capture* capture = CaptureOf(*found);
      if (!graph && (!capture || capture->made_its_graph))
        return InvalidValue("there is no room for the graph");
      const Result<Graph*> ended = EndCapture(*found);
      StoreIfWanted(graph, ended ? HandleOf(**ended) : nullptr);
      return ended.transform([](Graph*) {});
    });
  });
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status) {
  return hipStreamGetCaptureInfo(stream, status, nullptr);
}

hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status,
                                   unsigned long long* id) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, nullptr, nullptr, nullptr);
}

hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* status,
                                      unsigned long long* id, hipGraph_t* graph,
                                      const hipGraphNode_t** before, size_t* count) {
  return Api(__func__, stream, status, id, graph, before, count)
      .Locked()
      .Store(status, [&](Thread& thread) -> Result<hipStreamCaptureStatus> {
        if (before && !count) return InvalidValue("there is no room for the count");
        return thread.GetStream(stream).and_then([&](const auto& found) {
          return FindCapture(*found).transform([&](Capture* capture) {
            if (!capture) return hipStreamCaptureStatusNone;
            if (capture->invalidated) return hipStreamCaptureStatusInvalidated;
            const std::vector<GraphId>& frontier = capture->frontiers[found.get()];
            StoreIfWanted(id, capture->id);
            StoreIfWanted(graph, HandleOf(*capture->graph));
            StoreIfWanted(before, reinterpret_cast<const hipGraphNode_t*>(frontier.data()));
            StoreIfWanted(count, frontier.size());
            return hipStreamCaptureStatusActive;
          });
        });
      });
}

hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* nodes,
                                              size_t count, unsigned flags) {
  return Api(__func__, stream, nodes, count, flags)
      .Flags(flags, hipStreamSetCaptureDependencies)
      .Locked()([&](Thread& thread) {
        return thread.GetStream(stream).and_then([&](const auto& found) -> Status {
          Capture* capture = CaptureOf(*found);
          if (!capture) return Fail(Code::kIllegalState, "the stream is not capturing");
          return FindNodes(*capture->graph, nodes, count)
              .transform([&](const std::vector<GraphId>& ids) {
                std::vector<GraphId>& frontier = capture->frontiers[found.get()];
                if (flags == hipStreamSetCaptureDependencies)
                  capture->dropped.insert(capture->dropped.end(), frontier.begin(), frontier.end());
                std::erase_if(frontier, [&](GraphId id) {
                  return flags == hipStreamSetCaptureDependencies || std::ranges::contains(ids, id);
                });
                frontier.insert(frontier.end(), ids.begin(), ids.end());
              });
        });
      });
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode) {
  return Api(__func__, mode).Store(mode, [&](Thread& thread) -> Result<CaptureMode> {
    if (static_cast<unsigned>(*mode) > hipStreamCaptureModeRelaxed)
      return InvalidValue("{} is not a hipStreamCaptureMode", +*mode);
    return std::exchange(thread.capture_mode, static_cast<CaptureMode>(*mode));
  });
}

}  // extern "C"
}  // namespace tripod::hip
