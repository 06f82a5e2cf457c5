// The graphs, nodes and executables behind the API's handles. All of this needs the GraphLock.

#ifndef TRIPOD_RUNTIME_HIP_GRAPHS_H_
#define TRIPOD_RUNTIME_HIP_GRAPHS_H_

#include <hip/detail/api.h>

#include "runtime/core/graph/executable.h"
#include "runtime/core/graph/graph.h"
#include "support/handles.h"

namespace tripod::hip {

struct Executables : HandleTable<hipGraphExec_t, Executable> {
  Executables() : HandleTable("executable graph", Code::kInvalidValue) {}
};

inline Result<Graph*> Find(hipGraph_t graph) { return Graph::Find(std::bit_cast<GraphId>(graph)); }
inline Result<Node*> Find(hipGraphNode_t node) { return Node::Find(std::bit_cast<GraphId>(node)); }
inline Result<std::shared_ptr<Executable>> Find(hipGraphExec_t executable) {
  return Lasting<Executables>().Find(executable);
}

inline hipGraph_t HandleOf(const Graph& graph) { return std::bit_cast<hipGraph_t>(graph.id()); }
inline hipGraphNode_t HandleOf(const Node& node) { return std::bit_cast<hipGraphNode_t>(node.id); }

// Fails unless the node's work is a W.
template <typename W>
Result<W*> FindWork(hipGraphNode_t handle) {
  return Find(handle).and_then([](Node* node) -> Result<W*> {
    if (W* work = std::get_if<W>(&node->work)) return work;
    return InvalidValue("the node {:#x} is of another kind", node->id);
  });
}

// The nodes are different ones of `graph`.
Result<std::vector<GraphId>> FindNodes(const Graph& graph, const hipGraphNode_t* nodes,
                                       size_t count);

Result<hipGraphNode_t> AddNode(hipGraph_t graph, const hipGraphNode_t* before, size_t count,
                               Result<Work> work);
// A node keeps its kind.
Status SetWork(hipGraphNode_t node, Result<Work> work);
Status SetWork(hipGraphExec_t executable, hipGraphNode_t node, Result<Work> work);

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_GRAPHS_H_
