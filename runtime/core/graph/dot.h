// A graph in Graphviz's language.

#ifndef TRIPOD_RUNTIME_CORE_GRAPH_DOT_H_
#define TRIPOD_RUNTIME_CORE_GRAPH_DOT_H_

#include "runtime/core/graph/graph.h"

namespace tripod {

// With `details`, a node also shows its handle, and a kernel its shape.
std::string ToDot(const Graph& graph, bool details);

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_GRAPH_DOT_H_
