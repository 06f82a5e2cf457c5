// Graphs, and the edges between their nodes.

#include <ranges>

#include "runtime/core/graph/dot.h"
#include "runtime/hip/api.h"
#include "runtime/hip/graphs.h"
#include "support/file.h"

namespace tripod::hip {
namespace {

// With no `room` it only counts. Otherwise it fills `count` places, with nulls after the last node.
void List(std::span<const Node* const> nodes, hipGraphNode_t* room, size_t& count) {
  for (size_t i = 0; room && i < count; ++i)
    room[i] = i < nodes.size() ? HandleOf(*nodes[i]) : nullptr;
  count = room ? std::min(count, nodes.size()) : nodes.size();
}

Status ListNodes(hipGraph_t graph, bool only_roots, hipGraphNode_t* room, size_t& count) {
  return Find(graph).transform([&](const Graph* found) {
    std::vector<const Node*> nodes;
    for (const auto& [id, node] : found->nodes()) {
      if (!only_roots || node.before.empty()) nodes.push_back(&node);
    }
    List(nodes, room, count);
  });
}

// If one edge is refused, those before it are undone.
Status ChangeEdges(hipGraph_t handle, const hipGraphNode_t* from, const hipGraphNode_t* to,
                   size_t count, bool connect) {
  if (count != 0 && (!from || !to)) return InvalidValue("there is no list of {} edges", count);
  return Find(handle).and_then([&](Graph* graph) -> Status {
    const auto change = [&](size_t i, bool join) {
      return Both(Find(from[i]), Find(to[i]), [&](Node* first, Node* second) {
        return join ? graph->Connect(*first, *second) : graph->Disconnect(*first, *second);
      });
    };
    for (size_t i = 0; i < count; ++i) {
      Status changed = change(i, connect);
      if (changed) continue;
      while (i-- != 0) std::ignore = change(i, !connect);
      return changed;
    }
    return {};
  });
}

}  // namespace

extern "C" {

hipError_t hipGraphCreate(hipGraph_t* graph, unsigned flags) {
  return Api(__func__, graph, flags).Flags(flags, 0).Locked().Store(graph, [&](Thread&) {
    return HandleOf(Graph::Adopt(std::make_shared<Graph>()));
  });
}

hipError_t hipGraphDestroy(hipGraph_t graph) {
  return Api(__func__, graph).Locked()([&](Thread&) {
    return Find(graph).and_then(&Graph::Destroy);
  });
}

hipError_t hipGraphClone(hipGraph_t* clone, hipGraph_t graph) {
  return Api(__func__, clone, graph).Locked().Store(clone, [&](Thread&) {
    return Find(graph).and_then(&Graph::Clone).transform([](const auto& made) {
      return HandleOf(Graph::Adopt(made));
    });
  });
}

hipError_t hipGraphNodeFindInClone(hipGraphNode_t* node, hipGraphNode_t original,
                                   hipGraph_t clone) {
  return Api(__func__, node, original, clone).Locked().Store(node, [&](Thread&) {
    return Both(Find(clone), Find(original),
                [](const Graph* graph, const Node* first) { return graph->FindCopyOf(*first); })
        .transform([](const Node* copy) { return HandleOf(*copy); });
  });
}

hipError_t hipGraphDestroyNode(hipGraphNode_t node) {
  return Api(__func__, node).Locked()([&](Thread&) {
    return Find(node).and_then([](Node* found) { return found->graph->Remove(*found); });
  });
}

hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from,
                                   const hipGraphNode_t* to, size_t count) {
  return Api(__func__, graph, from, to, count).Locked()([&](Thread&) {
    return ChangeEdges(graph, from, to, count, /*connect=*/true);
  });
}

hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from,
                                      const hipGraphNode_t* to, size_t count) {
  return Api(__func__, graph, from, to, count).Locked()([&](Thread&) {
    return ChangeEdges(graph, from, to, count, /*connect=*/false);
  });
}

hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count) {
  return Api(__func__, graph, nodes, count).Needs(count).Locked()([&](Thread&) {
    return ListNodes(graph, /*only_roots=*/false, nodes, *count);
  });
}

hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count) {
  return Api(__func__, graph, nodes, count).Needs(count).Locked()([&](Thread&) {
    return ListNodes(graph, /*only_roots=*/true, nodes, *count);
  });
}

hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to,
                            size_t* count) {
  return Api(__func__, graph, from, to, count).Needs(count).Locked()([&](Thread&) -> Status {
    if ((from == nullptr) != (to == nullptr))
      return InvalidValue("there is room for only one end of each edge");
    return Find(graph).transform([&](const Graph* found) {
      std::vector<const Node*> starts;
      std::vector<const Node*> ends;
      for (const auto& [id, node] : found->nodes()) {
        ends.insert(ends.end(), node.after.begin(), node.after.end());
        starts.resize(ends.size(), &node);
      }
      size_t room = *count;
      List(starts, from, room);
      List(ends, to, *count);
    });
  });
}

hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* nodes, size_t* count) {
  return Api(__func__, node, nodes, count).Needs(count).Locked()([&](Thread&) {
    return Find(node).transform([&](const Node* found) { List(found->before, nodes, *count); });
  });
}

hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* nodes,
                                         size_t* count) {
  return Api(__func__, node, nodes, count).Needs(count).Locked()([&](Thread&) {
    return Find(node).transform([&](const Node* found) { List(found->after, nodes, *count); });
  });
}

hipError_t hipGraphDebugDotPrint(hipGraph_t graph, const char* path, unsigned flags) {
  return Api(__func__, graph, path, flags).Needs(path).Locked()([&](Thread&) {
    return Find(graph).and_then(
        [&](const Graph* found) { return WriteFile(path, ToDot(*found, flags != 0)); });
  });
}

}  // extern "C"
}  // namespace tripod::hip
