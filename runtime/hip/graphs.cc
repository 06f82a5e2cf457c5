// The graphs, nodes and executables behind the API's handles.

#include "runtime/hip/graphs.h"

#include <set>

namespace tripod::hip {
namespace {

Result<Node*> FindToChange(hipGraphNode_t handle, const Result<Work>& work) {
  return Find(handle).and_then([&](Node* node) -> Result<Node*> {
    if (!work) return Propagate(work);
    if (node->work.index() != work->index())
      return InvalidValue("the node {:#x} is of another kind", node->id);
    if (std::holds_alternative<AllocateWork>(*work) || std::holds_alternative<FreeWork>(*work))
      return Fail(Code::kNotSupported, "a node that allocates or frees cannot be changed");
    return node;
  });
}

}  // namespace

Result<std::vector<GraphId>> FindNodes(const Graph& graph, const hipGraphNode_t* nodes,
                                       size_t count) {
  if (count > graph.nodes().size() || (count != 0 && !nodes))
    return InvalidValue("there is no list of {} nodes", count);
  std::vector<GraphId> ids;
  for (hipGraphNode_t each : std::span(nodes, count)) {
    const Result<Node*> node = Find(each);
    if (!node || (*node)->graph != &graph)
      return InvalidValue("{} is not a node of the graph", static_cast<void*>(each));
    ids.push_back((*node)->id);
  }
  if (count > 1 && std::set(ids.begin(), ids.end()).size() != count)
    return InvalidValue("a node is named twice");
  return ids;
}

Result<hipGraphNode_t> AddNode(hipGraph_t graph, const hipGraphNode_t* before, size_t count,
                               Result<Work> work) {
  return Find(graph)
      .and_then([&](Graph* found) {
        return Both(
            FindNodes(*found, before, count), std::move(work),
            [&](const auto& ids, Work& planned) { return found->Add(std::move(planned), ids); });
      })
      .transform([](const Node* node) { return HandleOf(*node); });
}

Status SetWork(hipGraphNode_t node, Result<Work> work) {
  return FindToChange(node, work).transform([&](Node* found) { found->work = *std::move(work); });
}

Status SetWork(hipGraphExec_t executable, hipGraphNode_t node, Result<Work> work) {
  return Both(Find(executable), FindToChange(node, work),
              [&](const auto& found, const Node* original) {
                return found->SetWork(*original, *std::move(work));
              });
}

}  // namespace tripod::hip
