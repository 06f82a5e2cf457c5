// A graph of work, as a program builds it.

#include "runtime/core/graph/graph.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace tripod {
namespace {

// Never destroyed, since static destructors may still call HIP.
struct Index {
  static Index& Get() {
    static auto& index = *new Index;
    return index;
  }

  std::recursive_mutex mutex;
  GraphId last = 0x1000;
  std::unordered_map<GraphId, Graph*> graphs;
  std::unordered_map<GraphId, Node*> nodes;
  std::unordered_set<const GraphAllocation*> freed;  // By one of the nodes.
};

template <typename T>
Result<T*> Look(const std::unordered_map<GraphId, T*>& table, GraphId id, const char* noun) {
  const auto found = table.find(id);
  if (found == table.end()) return InvalidValue("{:#x} is not a live {}", id, noun);
  return found->second;
}

// It looks through the shorter list, so that a node with very many edges costs no more for each.
bool AreConnected(const Node& from, const Node& to) {
  return from.after.size() < to.before.size() ? std::ranges::contains(from.after, &to)
                                              : std::ranges::contains(to.before, &from);
}

void Link(Node& from, Node& to) {
  from.after.push_back(&to);
  to.before.push_back(&from);
}

}  // namespace

GraphLock::GraphLock() : lock_(Index::Get().mutex) {}

Result<Node*> Node::Find(GraphId id) { return Look(Index::Get().nodes, id, "node"); }
Result<Graph*> Graph::Find(GraphId id) { return Look(Index::Get().graphs, id, "graph"); }

Graph::Graph() : id_(++Index::Get().last) { Index::Get().graphs[id_] = this; }

Graph::~Graph() {
  Index::Get().graphs.erase(id_);
  for (const auto& [id, node] : nodes_) {
    Index::Get().nodes.erase(id);
    if (const auto* free = std::get_if<FreeWork>(&node.work))
      Index::Get().freed.erase(free->allocation.get());
  }
}

Graph& Graph::Adopt(std::shared_ptr<Graph> graph) {
  Graph& adopted = *graph;
  adopted.self_ = std::move(graph);
  return adopted;
}

Status Graph::Destroy() {
  if (!self_ || is_being_captured)
    return Fail(Code::kIllegalState, "the graph belongs to a node or to a capture");
  const std::shared_ptr<Graph> self = std::move(self_);
  return {};
}

Node& Graph::Insert(Work work) {
  const GraphId id = ++Index::Get().last;
  Node& node =
      nodes_.emplace_hint(nodes_.end(), id, Node{.id = id, .graph = this, .work = std::move(work)})
          ->second;
  Index::Get().nodes[id] = &node;
  return node;
}

Result<Node*> Graph::Add(Work work, std::span<const GraphId> before) {
  std::vector<Node*> earlier;
  for (const GraphId id : before) {
    const Result<Node*> node = Node::Find(id);
    if (!node || (*node)->graph != this)
      return InvalidValue("the dependency {:#x} is not a node of the graph", id);
    earlier.push_back(*node);
  }
  if (before.size() > 1 && std::unordered_set(before.begin(), before.end()).size() != before.size())
    return InvalidValue("a dependency is named twice");
  const auto* free = std::get_if<FreeWork>(&work);
  if (free && !Index::Get().freed.insert(free->allocation.get()).second)
    return InvalidValue("another node frees {} already", free->allocation->start());
  if (free || std::holds_alternative<AllocateWork>(work)) ++memory_nodes_;
  Node& node = Insert(std::move(work));
  for (Node* each : earlier) Link(*each, node);
  return &node;
}

Status Graph::Remove(Node& node) {
  if (ManagesMemory())
    return Fail(Code::kNotSupported, "a graph that allocates or frees cannot lose nodes");
  for (Node* other : node.before) std::erase(other->after, &node);
  for (Node* other : node.after) std::erase(other->before, &node);
  const GraphId id = node.id;
  Index::Get().nodes.erase(id);
  nodes_.erase(id);
  return {};
}

Status Graph::Connect(Node& from, Node& to) {
  if (from.graph != this || to.graph != this || &from == &to)
    return InvalidValue("an edge joins two nodes of its graph");
  if (AreConnected(from, to))
    return InvalidValue("the edge from {:#x} to {:#x} exists already", from.id, to.id);
  Link(from, to);
  return {};
}

Status Graph::Disconnect(Node& from, Node& to) {
  if (from.graph != this || !AreConnected(from, to))
    return InvalidValue("the graph has no edge from {:#x} to {:#x}", from.id, to.id);
  std::erase(from.after, &to);
  std::erase(to.before, &from);
  return {};
}

Result<std::shared_ptr<Graph>> Graph::Clone() const {
  if (ManagesMemory())
    return Fail(Code::kNotSupported, "a graph that allocates or frees cannot be copied");
  auto clone = std::make_shared<Graph>();
  clone->user_objects = user_objects;
  std::unordered_map<const Node*, Node*> copies;
  for (const auto& [id, node] : nodes_) {
    Node& copy = clone->Insert(node.work);
    copy.attributes = node.attributes;
    copies[&node] = &copy;
    clone->copies_.emplace_hint(clone->copies_.end(), id, copy.id);
    if (auto* child = std::get_if<ChildWork>(&copy.work)) {
      const auto inner = child->graph->Clone();
      if (!inner) return Propagate(inner);
      child->graph = *inner;
    }
  }
  for (const auto& [id, node] : nodes_) {
    for (const Node* earlier : node.before) Link(*copies[earlier], *copies[&node]);
  }
  return clone;
}

Result<const Node*> Graph::FindCopyOf(const Node& original) const {
  const auto found = copies_.find(original.id);
  if (found == copies_.end())
    return InvalidValue("the graph was not cloned from one with the node {:#x}", original.id);
  return Node::Find(found->second);
}

}  // namespace tripod
