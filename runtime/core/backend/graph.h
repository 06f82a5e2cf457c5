// Commands that a device replays as one.

#ifndef TRIPOD_RUNTIME_CORE_BACKEND_GRAPH_H_
#define TRIPOD_RUNTIME_CORE_BACKEND_GRAPH_H_

#include <vector>

#include "runtime/core/backend/commands.h"

namespace tripod::backend {

struct GraphStep {
  Command command;
  std::vector<size_t> after;  // Earlier steps.
};

// It may be changed or destroyed while it runs. Calls on one graph do not overlap.
class Graph {
 public:
  virtual ~Graph() = default;

  // Changes a step for later launches. If it returns false, a new graph is needed.
  virtual bool Update(size_t step, const Command& command) = 0;
};

}  // namespace tripod::backend

#endif  // TRIPOD_RUNTIME_CORE_BACKEND_GRAPH_H_
