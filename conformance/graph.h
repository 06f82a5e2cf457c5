// A graph and its executable form, for tests.

#ifndef TRIPOD_CONFORMANCE_GRAPH_H_
#define TRIPOD_CONFORMANCE_GRAPH_H_

#include <vector>

#include "conformance/harness.h"

namespace tripod::conformance {

using Nodes = std::vector<hipGraphNode_t>;

// Appends a decimal digit, so that a cell's value tells what ran, and in which order.
static __global__ void AppendDigit(int* cell, int digit) { *cell = (*cell * 10) + digit; }

class DigitLaunch {
 public:
  DigitLaunch(int* cell, int digit) : cell_(cell), digit_(digit) {}
  DigitLaunch(const DigitLaunch&) = delete;
  [[nodiscard]] const hipKernelNodeParams* get() const { return &parameters_; }

 private:
  int* cell_;
  int digit_;
  void* arguments_[2] = {static_cast<void*>(&cell_), &digit_};
  hipKernelNodeParams parameters_ = {.blockDim = 1,
                                     .func = reinterpret_cast<void*>(AppendDigit),
                                     .gridDim = 1,
                                     .kernelParams = arguments_};
};

class Graph {
 public:
  Graph() { EXPECT_OK(hipGraphCreate(&graph_, 0)); }
  explicit Graph(hipGraph_t graph) : graph_(graph) {}
  Graph(const Graph&) = delete;
  ~Graph() { EXPECT_OK(hipGraphDestroy(graph_)); }

  operator hipGraph_t() const { return graph_; }

  // Calls one of the hipGraphAdd functions.
  template <typename Function, typename... Arguments>
  hipGraphNode_t Add(Function add, const Nodes& before, Arguments... arguments) {
    hipGraphNode_t node = nullptr;
    EXPECT_OK(add(&node, graph_, before.data(), before.size(), arguments...));
    return node;
  }

  hipGraphNode_t AddDigit(const Nodes& before, int* cell, int digit) {
    return Add(hipGraphAddKernelNode, before, DigitLaunch(cell, digit).get());
  }

 private:
  hipGraph_t graph_ = nullptr;
};

class Executable {
 public:
  explicit Executable(hipGraph_t graph, unsigned flags = 0) {
    EXPECT_OK(hipGraphInstantiateWithFlags(&executable_, graph, flags));
  }
  Executable(const Executable&) = delete;
  ~Executable() { EXPECT_OK(hipGraphExecDestroy(executable_)); }

  operator hipGraphExec_t() const { return executable_; }

  void Run() const {
    EXPECT_OK(hipGraphLaunch(executable_, nullptr));
    EXPECT_OK(hipStreamSynchronize(nullptr));
  }

 private:
  hipGraphExec_t executable_ = nullptr;
};

}  // namespace tripod::conformance

#endif  // TRIPOD_CONFORMANCE_GRAPH_H_
