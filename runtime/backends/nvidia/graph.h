// A graph of the driver's own.

#ifndef TRIPOD_RUNTIME_BACKENDS_NVIDIA_GRAPH_H_
#define TRIPOD_RUNTIME_BACKENDS_NVIDIA_GRAPH_H_

#include "runtime/backends/nvidia/context.h"
#include "runtime/core/backend/graph.h"

namespace tripod::nvidia {

class Graph final : public backend::Graph {
 public:
  explicit Graph(Context& context) : context_(context) {}
  Graph(const Graph&) = delete;
  ~Graph() override;

  Status Build(std::span<const backend::GraphStep> steps);
  bool Update(size_t step, const backend::Command& command) override;

  [[nodiscard]] CUgraphExec executable() const { return executable_; }
  [[nodiscard]] const Context& context() const { return context_; }

 private:
  struct Node {
    CUgraphNode handle = nullptr;
    size_t kind = 0;
  };

  // Adds `node` if it has no handle yet, and else changes it in the executable.
  CUresult Set(CUgraphNode& node, std::span<const CUgraphNode> after,
               const backend::Command& command);
  CUresult SetKernel(CUgraphNode& node, std::span<const CUgraphNode> after,
                     const backend::Launch& launch);

  Context& context_;
  CUgraph graph_ = nullptr;
  CUgraphExec executable_ = nullptr;
  std::vector<Node> nodes_;
};

}  // namespace tripod::nvidia

#endif  // TRIPOD_RUNTIME_BACKENDS_NVIDIA_GRAPH_H_
