// A graph that is ready to launch.

#include "runtime/core/graph/executable.h"

#include <algorithm>
#include <bit>
#include <queue>

#include "runtime/core/run.h"
#include "runtime/core/special/idle_loads.h"
#include "runtime/core/tracer.h"

namespace tripod {
namespace {

// Steps in an order that respects `before`, and otherwise keeps to their own. It lacks any cycle.
template <typename Steps>
std::vector<size_t> Sort(const Steps& steps) {
  std::vector<std::vector<size_t>> after(steps.size());
  std::vector<size_t> waiting(steps.size());
  std::priority_queue<size_t, std::vector<size_t>, std::greater<>> ready;
  for (size_t i = 0; i < steps.size(); ++i) {
    for (const size_t earlier : steps[i].before) after[earlier].push_back(i);
    waiting[i] = steps[i].before.size();
    if (waiting[i] == 0) ready.push(i);
  }
  std::vector<size_t> order;
  while (!ready.empty()) {
    order.push_back(ready.top());
    ready.pop();
    for (const size_t next : after[order.back()]) {
      if (--waiting[next] == 0) ready.push(next);
    }
  }
  return order;
}

bool NeedsPages(const Work& work) {
  const auto* copy = std::get_if<CopyWork>(&work);
  const auto* fill = std::get_if<FillWork>(&work);
  return (copy && copy->touches_owned_memory) || (fill && fill->touches_owned_memory);
}

bool ManagesMemory(const Work& work) {
  return std::holds_alternative<AllocateWork>(work) || std::holds_alternative<FreeWork>(work);
}

// Neither AMD's runtime nor CUDA takes the changes that these refuse.
bool IsOtherDevice(const Device* old, const Device* fresh) { return old && fresh && old != fresh; }

bool CanReplace(const CopyWork& old, const CopyWork& fresh) {
  return (!old.direction || !fresh.direction || old.direction == fresh.direction) &&
         !IsOtherDevice(old.devices[0], fresh.devices[0]) &&
         !IsOtherDevice(old.devices[1], fresh.devices[1]);
}

bool CanReplace(const FillWork& old, const FillWork& fresh) {
  return !IsOtherDevice(old.device, fresh.device) &&
         (old.fill.rows == 1 ||
          (old.fill.rows == fresh.fill.rows && old.fill.count == fresh.fill.count));
}

}  // namespace

void Executable::Spread(const Graph& graph, Plan& plan) {
  for (const auto& entry : graph.user_objects) plan.user_objects.push_back(entry.first);
  std::vector<Step>& steps = plan.steps;
  // Each node's first and last step.
  std::unordered_map<const Node*, std::pair<size_t, size_t>> spans;
  for (const auto& [id, node] : graph.nodes()) {
    const size_t first = steps.size();
    const auto* child = std::get_if<ChildWork>(&node.work);
    steps.push_back({.node = id, .work = child ? ChildWork() : node.work});
    if (child) {
      Spread(*child->graph, plan);
      Step end = {.before = {first}};
      for (size_t inner = first + 1; inner < steps.size(); ++inner) {
        if (steps[inner].before.empty()) steps[inner].before.push_back(first);
        end.before.push_back(inner);
      }
      steps.push_back(std::move(end));
      steps[first].end = steps.size() - 1;
    }
    spans[&node] = {first, steps.size() - 1};
  }
  for (const auto& [id, node] : graph.nodes()) {
    std::vector<size_t>& before = steps[spans[&node].first].before;
    for (const Node* earlier : node.before) before.push_back(spans[earlier].second);
    std::ranges::sort(before);
  }
}

Result<std::shared_ptr<Executable>> Executable::Create(Graph& graph, Device& device,
                                                       uint64_t flags) {
  if (graph.ManagesMemory() && !graph.executable.expired())
    return Fail(Code::kNotSupported,
                "a graph that allocates or frees can have one executable at a time");
  auto made = std::make_shared<Executable>();
  Spread(graph, made->plan_);
  const std::vector<Step>& steps = made->plan_.steps;
  made->order_ = Sort(steps);
  if (made->order_.size() != steps.size()) return InvalidValue("the graph has a cycle");
  made->positions_.resize(steps.size());
  for (size_t position = 0; position < steps.size(); ++position) {
    const size_t step = made->order_[position];
    made->positions_[step] = position;
    made->by_node_[steps[step].node] = step;
    made->needs_pages_ |= NeedsPages(steps[step].work);
    if (ManagesMemory(steps[step].work)) made->memory_steps_.push_back(step);
  }
  made->flags_ = flags;
  made->device_ = &device;
  if (!made->needs_pages_) made->Prepare();
  graph.executable = made;
  return made;
}

std::optional<backend::Command> Executable::CommandOf(const Step& step) const {
  const auto can_run = [&](const Device* gpu) {
    return !gpu || gpu->info().backend == device_->info().backend;
  };
  if (!step.enabled) return backend::Command();
  if (const auto* kernel = std::get_if<KernelWork>(&step.work)) {
    backend::Launch launch = kernel->launch();
    if (step.special) launch.kernel = step.special;
    if (kernel->epoch == epoch_) return launch;
  } else if (const auto* copy = std::get_if<CopyWork>(&step.work)) {
    if (can_run(copy->gpu)) return copy->copy.bytes() == 0 ? backend::Command() : copy->copy;
  } else if (const auto* fill = std::get_if<FillWork>(&step.work)) {
    if (can_run(fill->gpu))
      return fill->fill.count * fill->fill.rows == 0 ? backend::Command() : fill->fill;
  } else if (const auto* words = std::get_if<WordWork>(&step.work)) {
    if (words->operations.size() == 1) return words->operations.front();
  } else if (const auto* call = std::get_if<backend::HostCall>(&step.work)) {
    return *call;
  } else if (!std::holds_alternative<RecordWork>(step.work) &&
             !std::holds_alternative<WaitWork>(step.work) &&
             !std::holds_alternative<NativeWork>(step.work)) {
    return backend::Command();
  }
  return {};
}

void Executable::Prepare() {
  const auto kernel = std::ranges::find_if(
      plan_.steps, [](const Step& step) { return std::holds_alternative<KernelWork>(step.work); });
  if (kernel != plan_.steps.end()) device_ = std::get<KernelWork>(kernel->work).device;
  epoch_ = device_->epoch();
  mappings_ = GraphAllocation::mappings();
  prepared_ = true;
  native_.reset();
  std::vector<backend::GraphStep> commands;
  bool host_has_run = false;
  for (const size_t step : order_) {
    const std::optional<backend::Command> command = CommandOf(plan_.steps[step]);
    if (!command) return;
    // A driver may read pageable memory at the launch, before a host function has filled it.
    const auto* copy = std::get_if<backend::Copy>(&*command);
    if (host_has_run && copy && copy->from.pageable()) return;
    host_has_run |= std::holds_alternative<backend::HostCall>(*command);
    commands.push_back({.command = *command});
    for (const size_t earlier : plan_.steps[step].before)
      commands.back().after.push_back(positions_[earlier]);
  }
  native_ = device_->backend().CreateGraph(commands);
}

// Returns whether the step now has other code.
bool Executable::ChooseCode(Step& step, uint64_t replays) {
  const auto* kernel = std::get_if<KernelWork>(&step.work);
  const bool may_be_special = kernel && kernel->loaded.profile &&
                              kernel->epoch == device_->epoch() && step.enabled && native_;
  const backend::Kernel* special =
      may_be_special ? kernel->loaded.profile->ChooseForGraph(kernel->launch(), replays) : nullptr;
  has_special_code_ |= special != nullptr;
  return std::exchange(step.special, special) != special;
}

// The back end's graph runs without the profiles, so they hear of it ever more rarely, and whenever
// their choice may have changed.
void Executable::ReviewCode() {
  RunIdleLoads(*device_);
  const Review now = {++replays_, KernelProfile::generation(), device_->memory().erasures()};
  if (!std::has_single_bit(replays_) && now.generation == reviewed_.generation &&
      (now.erasures == reviewed_.erasures || !has_special_code_))
    return;
  const uint64_t replays = replays_ - std::exchange(reviewed_, now).replays;
  for (size_t step = 0; step < plan_.steps.size(); ++step) {
    if (ChooseCode(plan_.steps[step], replays)) UpdateNative(step);
  }
}

Status Executable::LaunchNative(Stream& stream) {
  return RunOnDevice(*device_, stream, [&](Stream& own) {
    return own.Submit([&](backend::Queue& queue) {
      const auto enqueue = [&] { return queue.Enqueue(*native_); };
      return Tracer::Get() ? Tracer::Get()->Trace(own, "graph", enqueue) : enqueue();
    });
  });
}

Status Executable::LaunchSteps(Stream& stream) {
  if (!last_launch_) last_launch_.emplace(*device_, /*timed=*/false);
  if (!last_launch_->IsComplete().value_or(true)) {
    if (Status ordered = last_launch_->Precede(stream); !ordered) return ordered;
  }
  for (const size_t index : order_) {
    const Step& step = plan_.steps[index];
    if (!step.enabled || ManagesMemory(step.work)) continue;
    // A GPU's driver would read pageable memory at once, before the steps that fill it.
    const auto* copy = std::get_if<CopyWork>(&step.work);
    const bool must_wait =
        copy && copy->touches_unknown_memory && stream.device().info().stages_pageable_copies;
    if (Status done = (must_wait ? stream.Synchronize() : Status()).and_then([&] {
          return Run(stream, step.work);
        });
        !done)
      return done;
  }
  return last_launch_->Record(stream);
}

Status Executable::Launch(Stream& stream) {
  const std::scoped_lock lock(mutex_);
  // Memory keeps its pages when it is freed, so all of this can happen ahead of the work.
  for (const size_t step : memory_steps_) {
    if (Status done = Run(stream, plan_.steps[step].work); !done) return done;
  }
  if (needs_pages_ && mappings_ != GraphAllocation::mappings()) prepared_ = false;
  if (!prepared_ || epoch_ != device_->epoch()) Prepare();
  if (native_) ReviewCode();
  if (!prepared_) Prepare();
  return (native_ ? LaunchNative(stream) : LaunchSteps(stream)).and_then([&]() -> Status {
    if (plan_.user_objects.empty()) return {};
    return stream.queue().CallHost(
        [kept = plan_.user_objects](const Status&) mutable { kept.clear(); });
  });
}

Result<std::shared_ptr<Graph>> Executable::ToGraph() {
  const std::scoped_lock lock(mutex_);
  if (!memory_steps_.empty())
    return Fail(Code::kNotSupported, "a graph that allocates or frees cannot be copied");
  auto graph = std::make_shared<Graph>();
  for (const UserObject& object : plan_.user_objects) graph->user_objects[object] = 1;
  std::vector<GraphId> nodes(plan_.steps.size());
  for (const size_t index : order_) {
    const Step& step = plan_.steps[index];
    std::vector<GraphId> before;
    before.reserve(step.before.size());
    for (const size_t earlier : step.before) before.push_back(nodes[earlier]);
    const Result<Node*> node =
        graph->Add(step.enabled && step.end == 0 ? step.work : Work(), before);
    if (!node) return Propagate(node);
    nodes[index] = (*node)->id;
  }
  return graph;
}

void Executable::Changed(size_t step) {
  if (NeedsPages(plan_.steps[step].work)) {
    needs_pages_ = true;
    prepared_ = false;
  }
  ChooseCode(plan_.steps[step], /*replays=*/0);
  UpdateNative(step);
}

void Executable::UpdateNative(size_t step) {
  if (!native_ || !prepared_) return;
  const std::optional<backend::Command> command = CommandOf(plan_.steps[step]);
  prepared_ = command && native_->Update(positions_[step], *command);
}

Executable::Refusal Executable::Compare(const Work& old, const Work& fresh) {
  if (old.index() != fresh.index()) return Refusal::kNodeType;
  if (const auto* kernel = std::get_if<KernelWork>(&old);
      kernel && kernel->device != std::get<KernelWork>(fresh).device)
    return Refusal::kKernelDevice;
  if (const auto* copy = std::get_if<CopyWork>(&old);
      copy && !CanReplace(*copy, std::get<CopyWork>(fresh)))
    return Refusal::kParameters;
  if (const auto* fill = std::get_if<FillWork>(&old);
      fill && !CanReplace(*fill, std::get<FillWork>(fresh)))
    return Refusal::kParameters;
  if (const auto* allocate = std::get_if<AllocateWork>(&old);
      allocate && allocate->allocation != std::get<AllocateWork>(fresh).allocation)
    return Refusal::kParameters;
  return Refusal::kNone;
}

// The steps of `plan` take the places from `first` to `end`, if all of them fit.
Executable::Outcome Executable::Replace(Plan plan, size_t first, size_t end) {
  if (plan.steps.size() != end - first) return {.refusal = Refusal::kTopology};
  for (size_t i = 0; i < plan.steps.size(); ++i) {
    const Step& old = plan_.steps[first + i];
    Step& fresh = plan.steps[i];
    for (size_t& earlier : fresh.before) earlier += first;
    if (first != 0 && fresh.before.empty()) fresh.before.push_back(first - 1);
    Refusal refusal = Compare(old.work, fresh.work);
    if (refusal == Refusal::kNone && fresh.before != old.before) refusal = Refusal::kTopology;
    if (refusal != Refusal::kNone) return {.refusal = refusal, .node = fresh.node};
  }
  for (size_t i = 0; i < plan.steps.size(); ++i) {
    plan_.steps[first + i].work = std::move(plan.steps[i].work);
    Changed(first + i);
  }
  if (first == 0) plan_.user_objects.clear();
  std::ranges::move(plan.user_objects, std::back_inserter(plan_.user_objects));
  return {};
}

Executable::Outcome Executable::Update(const Graph& graph) {
  Plan plan;
  Spread(graph, plan);
  const std::scoped_lock lock(mutex_);
  return Replace(std::move(plan), 0, plan_.steps.size());
}

Result<size_t> Executable::FindStep(const Node& node) const {
  const auto found = by_node_.find(node.id);
  if (found == by_node_.end())
    return InvalidValue("the executable was not made from the node {:#x}", node.id);
  return found->second;
}

Status Executable::SetWork(const Node& node, Work work) {
  const std::scoped_lock lock(mutex_);
  return FindStep(node).and_then([&](size_t index) -> Status {
    Step& step = plan_.steps[index];
    if (Compare(step.work, work) != Refusal::kNone)
      return InvalidValue(
          "a node keeps its kind and its device, a copy its direction, and a fill of several rows "
          "its shape");
    if (const auto* child = std::get_if<ChildWork>(&work)) {
      Plan plan;
      Spread(*child->graph, plan);
      if (Replace(std::move(plan), index + 1, step.end).refusal == Refusal::kNone) return {};
      return InvalidValue("the child graph is not laid out as the first one was");
    }
    step.work = std::move(work);
    Changed(index);
    return {};
  });
}

Status Executable::SetEnabled(const Node& node, bool enabled) {
  const std::scoped_lock lock(mutex_);
  return FindStep(node).transform([&](size_t step) {
    if (std::exchange(plan_.steps[step].enabled, enabled) != enabled) Changed(step);
  });
}

Result<bool> Executable::IsEnabled(const Node& node) {
  const std::scoped_lock lock(mutex_);
  return FindStep(node).transform([&](size_t step) { return plan_.steps[step].enabled; });
}

}  // namespace tripod
