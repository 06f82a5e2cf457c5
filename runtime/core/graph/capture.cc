// Stream capture.

#include "runtime/core/graph/capture.h"

#include <algorithm>
#include <unordered_set>

#include "runtime/core/run.h"

namespace tripod {
namespace {

// The count spares the lock while there are none, which is nearly always.
constinit std::atomic<int> capture_count = 0;

std::vector<std::shared_ptr<Capture>>& Captures() {
  static auto& captures = *new std::vector<std::shared_ptr<Capture>>;
  return captures;
}

std::shared_ptr<Capture> Find(const Stream& stream) {
  const auto found = std::ranges::find_if(Captures(), [&](const auto& each) {
    return each->frontiers.contains(const_cast<Stream*>(&stream));
  });
  return found == Captures().end() ? nullptr : *found;
}

// Fails if `conflicts` holds for any capture, all of which it invalidates.
template <typename Predicate>
Status Forbid(Code code, const char* why, Predicate conflicts, bool invalidate = true) {
  if (capture_count == 0) return {};
  const GraphLock lock;
  Status status;
  for (const auto& capture : Captures()) {
    if (!conflicts(*capture)) continue;
    capture->invalidated |= invalidate;
    status = Fail(code, "{}", why);
  }
  return status;
}

Status CheckValid(const Capture& capture) {
  if (!capture.invalidated) return {};
  return Fail(Code::kCaptureInvalidated, "an earlier error has ended the capture");
}

// Whether the origin's last nodes come after those of every other stream.
bool IsJoined(Capture& capture) {
  std::unordered_set<GraphId> reached;
  std::vector<GraphId> left = capture.frontiers[capture.origin];
  left.insert(left.end(), capture.dropped.begin(), capture.dropped.end());
  while (!left.empty() && capture.frontiers.size() > 1) {
    const Result<Node*> node = Node::Find(left.back());
    left.pop_back();
    if (!node || !reached.insert((*node)->id).second) continue;
    for (const Node* earlier : (*node)->before) left.push_back(earlier->id);
  }
  return std::ranges::all_of(capture.frontiers, [&](const auto& entry) {
    return entry.first == capture.origin || std::ranges::all_of(entry.second, [&](GraphId id) {
             return reached.contains(id) || !Node::Find(id);
           });
  });
}

// The graph goes too, unless it is to be kept or is the program's.
void Dissolve(const std::shared_ptr<Capture>& capture, bool keep_graph) {
  for (const auto& entry : capture->frontiers) entry.first->is_capturing = false;
  capture->graph->is_being_captured = false;
  if (!keep_graph && capture->made_its_graph) std::ignore = capture->graph->Destroy();
  std::erase(Captures(), capture);
  --capture_count;
}

}  // namespace

Capture* CaptureOf(const Stream& stream) { return Find(stream).get(); }

Status BeginCapture(Stream& stream, CaptureMode mode, Graph* graph, std::vector<GraphId> frontier) {
  static uint64_t last_id = 0;
  const GraphLock lock;
  if (stream.kind() == Stream::Kind::kNull)
    return Fail(Code::kCaptureUnsupported, "the null stream cannot capture");
  if (stream.is_capturing) return Fail(Code::kIllegalState, "the stream is capturing already");
  const auto capture = std::make_shared<Capture>(
      Capture{.id = ++last_id,
              .graph = graph ? graph : &Graph::Adopt(std::make_shared<Graph>()),
              .made_its_graph = !graph,
              .mode = mode,
              .origin = &stream});
  capture->graph->is_being_captured = true;
  capture->frontiers[&stream] = std::move(frontier);
  Captures().push_back(capture);
  ++capture_count;
  stream.is_capturing = true;
  return {};
}

Result<Graph*> EndCapture(Stream& stream) {
  const GraphLock lock;
  const std::shared_ptr<Capture> capture = Find(stream);
  if (!capture) return Fail(Code::kIllegalState, "the stream is not capturing");
  if (capture->origin != &stream)
    return Fail(Code::kCaptureUnmatched, "the capture began in another stream");
  if (capture->mode != CaptureMode::kRelaxed && capture->thread != std::this_thread::get_id())
    return Fail(Code::kCaptureWrongThread, "the capture began in another thread");
  Status status = CheckValid(*capture);
  if (status && !IsJoined(*capture))
    status =
        Fail(Code::kCaptureUnjoined, "a stream that forked from this one has not joined it again");
  Dissolve(capture, status.has_value());
  return status.transform([&] { return capture->graph; });
}

void LeaveCapture(Stream& stream) {
  if (!stream.is_capturing) return;
  const GraphLock lock;
  const std::shared_ptr<Capture> capture = Find(stream);
  if (capture && capture->origin == &stream) return Dissolve(capture, /*keep_graph=*/false);
  if (capture) capture->frontiers.erase(&stream);
  stream.is_capturing = false;
}

Status Submit(Stream& stream, Work&& work) {
  if (!stream.is_capturing) {
    return CheckNotImplicit(stream).and_then([&] { return Run(stream, work); }).and_then([&] {
      return LaunchesBlock() && !std::holds_alternative<WordWork>(work) ? stream.Synchronize()
                                                                        : Status();
    });
  }
  const GraphLock lock;
  Capture* capture = CaptureOf(stream);
  if (!capture) return Run(stream, work);
  std::vector<GraphId>& frontier = capture->frontiers[&stream];
  std::erase_if(frontier, [](GraphId id) { return !Node::Find(id); });
  return CheckValid(*capture)
      .and_then([&] { return capture->graph->Add(std::move(work), frontier); })
      .transform([&](const Node* node) { frontier = {node->id}; });
}

Status RecordEvent(Event& event, Stream& stream) {
  if (!stream.is_capturing)
    return CheckNotImplicit(stream).and_then([&] { return event.Record(stream); });
  const GraphLock lock;
  const std::shared_ptr<Capture> capture = Find(stream);
  if (!capture) return event.Record(stream);
  return CheckValid(*capture).transform([&] {
    event.is_captured = true;
    event.capture = capture;
    event.captured_nodes = capture->frontiers[&stream];
  });
}

Status WaitForEvent(Event& event, Stream& stream) {
  if (!stream.is_capturing && !event.is_captured)
    return CheckNotImplicit(stream).and_then([&] { return event.Precede(stream); });
  const GraphLock lock;
  const std::shared_ptr<Capture> own = Find(stream);
  const std::shared_ptr<Capture> theirs = event.is_captured ? event.capture.lock() : nullptr;
  if (!theirs) {
    if (!own) return event.Precede(stream);
    // A graph cannot depend on work outside it, but it has no need to once that is done.
    if (event.IsComplete().value_or(false)) return {};
    own->invalidated = true;
    return Fail(Code::kCaptureIsolation,
                "a capturing stream cannot wait for work outside its capture");
  }
  if (stream.kind() == Stream::Kind::kNull) {
    theirs->invalidated = true;
    return Fail(Code::kCaptureImplicit, "the null stream cannot join a capture");
  }
  if (own && own != theirs) {
    own->invalidated = theirs->invalidated = true;
    return Fail(Code::kCaptureMerge, "the stream and the event are of two captures");
  }
  stream.is_capturing = true;
  std::vector<GraphId>& frontier = theirs->frontiers[&stream];
  for (const GraphId id : event.captured_nodes) {
    if (!std::ranges::contains(frontier, id)) frontier.push_back(id);
  }
  return {};
}

Status CheckNotImplicit(const Stream& stream, bool invalidate) {
  if (stream.kind() != Stream::Kind::kNull) return {};
  return Forbid(
      Code::kCaptureImplicit, "the null stream would wait for one that is capturing",
      [&](const Capture& capture) {
        return std::ranges::any_of(capture.frontiers, [&](const auto& entry) {
          return &entry.first->device() == &stream.device() &&
                 entry.first->kind() == Stream::Kind::kBlocking;
        });
      },
      invalidate);
}

Status CheckNotCaptured(Stream& stream) {
  if (!stream.is_capturing) return CheckNotImplicit(stream);
  return Forbid(Code::kCaptureUnsupported, "the stream is capturing",
                [&](const Capture& capture) { return capture.frontiers.contains(&stream); });
}

Status CheckNotCaptured(const Device& device) {
  return Forbid(Code::kCaptureUnsupported, "a stream of the device is capturing",
                [&](const Capture& capture) { return &capture.origin->device() == &device; });
}

Status CheckNotCaptured(Event& event) {
  if (!event.is_captured) return {};
  return Forbid(Code::kCapturedEvent, "the event was recorded in a capture",
                [&](const Capture& capture) { return event.capture.lock().get() == &capture; });
}

Status CheckUnsafeCall(CaptureMode thread_mode) {
  if (thread_mode == CaptureMode::kRelaxed) return {};
  return Forbid(Code::kCaptureUnsupported, "the call is not allowed while a stream is capturing",
                [&](const Capture& capture) {
                  if (capture.thread == std::this_thread::get_id())
                    return capture.mode != CaptureMode::kRelaxed;
                  return capture.mode == CaptureMode::kGlobal &&
                         thread_mode == CaptureMode::kGlobal;
                });
}

}  // namespace tripod
