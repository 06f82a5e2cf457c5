// A graph of work, as a program builds it.

#ifndef TRIPOD_RUNTIME_CORE_GRAPH_GRAPH_H_
#define TRIPOD_RUNTIME_CORE_GRAPH_GRAPH_H_

#include <map>
#include <set>

#include "runtime/core/attributes.h"
#include "runtime/core/work.h"

namespace tripod {

// Held for any use of a graph, a node or a capture. Launching an executable needs none of them.
class GraphLock {
 public:
  GraphLock();

 private:
  std::unique_lock<std::recursive_mutex> lock_;
};

// Graphs and nodes have serial numbers, by which the API names them.
using GraphId = uint64_t;

struct Node {
  GraphId id;
  Graph* graph;
  Work work;
  std::vector<Node*> before;
  std::vector<Node*> after;

  LaunchAttributes attributes;
  std::vector<void*> scratch;  // For the API to point into.

  // Fails if there is no such node, or none any longer.
  static Result<Node*> Find(GraphId id);
};

// What a graph keeps alive for the program. Its deleter is the program's.
using UserObject = std::shared_ptr<void>;

class Graph {
 public:
  static Result<Graph*> Find(GraphId id);

  Graph();
  Graph(const Graph&) = delete;
  ~Graph();

  // The process keeps a graph from Adopt to Destroy. A child graph belongs to its node.
  static Graph& Adopt(std::shared_ptr<Graph> graph);
  Status Destroy();

  [[nodiscard]] GraphId id() const { return id_; }
  // In the order of their making.
  [[nodiscard]] const std::map<GraphId, Node>& nodes() const { return nodes_; }

  // `before` are different nodes of this graph.
  Result<Node*> Add(Work work, std::span<const GraphId> before);
  Status Remove(Node& node);
  Status Connect(Node& from, Node& to);
  Status Disconnect(Node& from, Node& to);

  // Whether it has nodes that allocate or free. Such a graph can only grow, and has no copies.
  [[nodiscard]] bool ManagesMemory() const { return memory_nodes_ != 0; }
  [[nodiscard]] Result<std::shared_ptr<Graph>> Clone() const;
  [[nodiscard]] Result<const Node*> FindCopyOf(const Node& original) const;

  // With how many references it holds to each.
  std::map<UserObject, uint64_t> user_objects;
  // The executable that runs its allocations, of which there can be one.
  std::weak_ptr<void> executable;
  bool is_being_captured = false;

 private:
  Node& Insert(Work work);

  GraphId id_;
  std::map<GraphId, Node> nodes_;
  std::map<GraphId, GraphId> copies_;  // By the original's number.
  size_t memory_nodes_ = 0;
  std::shared_ptr<Graph> self_;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_GRAPH_GRAPH_H_
