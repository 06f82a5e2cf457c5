// A graph in Graphviz's language.

#include "runtime/core/graph/dot.h"

#include <iomanip>
#include <sstream>

namespace tripod {
namespace {

std::string Label(const Node& node, bool details) {
  std::string label = Describe(node.work);
  if (!details) return label;
  if (const auto* kernel = std::get_if<KernelWork>(&node.work)) {
    const auto& [grid, block, shared_bytes, cooperative] = kernel->shape;
    label += std::format("\n<<<({}, {}, {}), ({}, {}, {}), {}>>>", grid[0], grid[1], grid[2],
                         block[0], block[1], block[2], shared_bytes);
  }
  return label + std::format("\nnode {:#x}", node.id);
}

void Write(std::ostream& out, const Graph& graph, bool details) {
  for (const auto& [id, node] : graph.nodes()) {
    out << "  n" << id << " [label=" << std::quoted(Label(node, details)) << "];\n";
    for (const Node* earlier : node.before) out << "  n" << earlier->id << " -> n" << id << ";\n";
    if (const auto* child = std::get_if<ChildWork>(&node.work)) {
      out << "  subgraph cluster" << id << " {\n  label=\"child graph of n" << id << "\";\n";
      Write(out, *child->graph, details);
      out << "  }\n";
    }
  }
}

}  // namespace

std::string ToDot(const Graph& graph, bool details) {
  std::ostringstream out;
  out << "digraph {\n  node [shape=box];\n";
  Write(out, graph, details);
  out << "}\n";
  return out.str();
}

}  // namespace tripod
