// A graph that is ready to launch.

#ifndef TRIPOD_RUNTIME_CORE_GRAPH_EXECUTABLE_H_
#define TRIPOD_RUNTIME_CORE_GRAPH_EXECUTABLE_H_

#include <unordered_map>

#include "runtime/core/graph/graph.h"

namespace tripod {

// A copy of a graph's work, with its child graphs spread out. If all of that is for one device
// whose back end has graphs of its own, it runs as one of them. Otherwise its steps go into the
// stream one by one, in an order that respects the edges. Methods that take a graph or node need
// the GraphLock.
class Executable {
 public:
  // Why an update was refused, in the order of hipGraphExecUpdateResult.
  enum class Refusal : uint8_t {
    kNone,
    kOther,
    kTopology,
    kNodeType,
    kFunction,
    kParameters,
    kUnsupported,
    kKernelDevice
  };
  struct Outcome {
    Refusal refusal = Refusal::kNone;
    GraphId node = 0;
  };

  // `device` runs the work that names none.
  static Result<std::shared_ptr<Executable>> Create(Graph& graph, Device& device, uint64_t flags);

  [[nodiscard]] uint64_t flags() const { return flags_; }

  Status Launch(Stream& stream);

  // What a launch would run now.
  Result<std::shared_ptr<Graph>> ToGraph();

  // Takes the work of `graph`, which must be laid out as the first one was.
  Outcome Update(const Graph& graph);
  // `node` is of the graph that this was made from, and `work` of its kind.
  Status SetWork(const Node& node, Work work);
  Status SetEnabled(const Node& node, bool enabled);
  Result<bool> IsEnabled(const Node& node);

 private:
  // A child graph is a step with no work for its start, its own steps, and one for its end.
  struct Step {
    GraphId node;
    Work work;
    std::vector<size_t> before;
    size_t end = 0;  // Of a child graph that starts here.
    bool enabled = true;
    const backend::Kernel* special = nullptr;  // What the back end's graph runs for a kernel.
  };
  struct Plan {
    std::vector<Step> steps;
    std::vector<UserObject> user_objects;
  };

  static void Spread(const Graph& graph, Plan& plan);
  static Refusal Compare(const Work& old, const Work& fresh);
  Outcome Replace(Plan plan, size_t first, size_t end);
  Result<size_t> FindStep(const Node& node) const;
  void Changed(size_t step);
  void UpdateNative(size_t step);
  bool ChooseCode(Step& step, uint64_t replays);
  void ReviewCode();
  [[nodiscard]] std::optional<backend::Command> CommandOf(const Step& step) const;
  void Prepare();
  Status LaunchNative(Stream& stream);
  Status LaunchSteps(Stream& stream);

  uint64_t flags_ = 0;
  std::mutex mutex_;  // Guards the rest.
  Device* device_ = nullptr;
  uint64_t epoch_ = 0;
  Plan plan_;
  std::unordered_map<GraphId, size_t> by_node_;
  std::vector<size_t> order_;         // Of the steps, as they run.
  std::vector<size_t> positions_;     // Of each step in that.
  std::vector<size_t> memory_steps_;  // Those that allocate or free, in order.
  bool prepared_ = false;
  // A driver's graph needs the pages of what it copies or fills, and graphs get theirs at a launch.
  bool needs_pages_ = false;
  uint64_t mappings_ = 0;
  std::unique_ptr<backend::Graph> native_;
  // Of the back end's graph: how often it has run, and how things stood at the last ReviewCode.
  uint64_t replays_ = 0;
  struct Review {
    uint64_t replays = 0;
    uint64_t generation = 0;
    uint64_t erasures = 0;
  } reviewed_;
  bool has_special_code_ = false;
  std::optional<Event> last_launch_;  // Of steps one by one.
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_GRAPH_EXECUTABLE_H_
