// Stream capture: streams that add their work to a graph instead of running it.

#ifndef TRIPOD_RUNTIME_CORE_GRAPH_CAPTURE_H_
#define TRIPOD_RUNTIME_CORE_GRAPH_CAPTURE_H_

#include <thread>

#include "runtime/core/graph/graph.h"

namespace tripod {

// In the order of hipStreamCaptureMode: whose unsafe calls a capture forbids.
enum class CaptureMode : uint8_t { kGlobal, kThreadLocal, kRelaxed };

// GraphLock guards it.
struct Capture {
  uint64_t id;
  Graph* graph;
  bool made_its_graph;
  CaptureMode mode;
  Stream* origin;
  std::thread::id thread = std::this_thread::get_id();
  bool invalidated = false;
  // The streams that have joined, each with the nodes on which its next one will depend.
  std::map<Stream*, std::vector<GraphId>> frontiers;
  // Nodes that the program took out of a frontier. They need not join.
  std::vector<GraphId> dropped;
};

// With no `graph`, the capture makes one.
Status BeginCapture(Stream& stream, CaptureMode mode, Graph* graph, std::vector<GraphId> frontier);
Result<Graph*> EndCapture(Stream& stream);
// For a stream that is being destroyed.
void LeaveCapture(Stream& stream);

// Null if the stream is not capturing. The caller holds the GraphLock.
Capture* CaptureOf(const Stream& stream);

// These three run their work, or capture it.
Status Submit(Stream& stream, Work&& work);
Status RecordEvent(Event& event, Stream& stream);
Status WaitForEvent(Event& event, Stream& stream);

// Each of these fails, and invalidates the captures in the way, if the host cannot wait for or ask
// about the thing, since what it stands for is being captured.
Status CheckNotCaptured(Stream& stream);
Status CheckNotCaptured(const Device& device);
Status CheckNotCaptured(Event& event);
// The same for a call, such as an allocation, that a graph would not repeat.
Status CheckUnsafeCall(CaptureMode thread_mode);
// Fails for the null stream while a stream that it would wait for is capturing.
Status CheckNotImplicit(const Stream& stream, bool invalidate = true);

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_GRAPH_CAPTURE_H_
