// Making graphs ready, updating them, and launching them.

#include <cstdio>

#include "runtime/core/run.h"
#include "runtime/hip/api.h"
#include "runtime/hip/graphs.h"

namespace tripod::hip {
namespace {

constexpr uint64_t kPlainFlags =
    hipGraphInstantiateFlagAutoFreeOnLaunch | hipGraphInstantiateFlagUseNodePriority;

Result<hipGraphExec_t> Instantiate(const Thread& thread, hipGraph_t graph, uint64_t flags) {
  return Find(graph)
      .and_then([&](Graph* found) { return Executable::Create(*found, thread.device(), flags); })
      .transform([](const auto& made) { return Lasting<Executables>().Add(made); });
}

Result<Node*> FindSwitchable(hipGraphNode_t node) {
  if (FindWork<KernelWork>(node) || FindWork<CopyWork>(node) || FindWork<FillWork>(node))
    return Find(node);
  return InvalidValue("only a kernel, a copy or a fill can be disabled");
}

// A capturing stream takes what the executable would run now, as a child graph.
Status Launch(Executable& executable, Stream& stream) {
  if (!stream.is_capturing) {
    return CheckNotImplicit(stream)
        .and_then([&] { return executable.Launch(stream); })
        .and_then([&] { return LaunchesBlock() ? stream.Synchronize() : Status(); });
  }
  const GraphLock lock;
  return executable.ToGraph().and_then(
      [&](const auto& graph) { return Submit(stream, ChildWork{graph}); });
}

}  // namespace

extern "C" {

hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph,
                               hipGraphNode_t* failed_node, char* log, size_t log_bytes) {
  return Api(__func__, executable, graph, failed_node, log, log_bytes)
      .Locked()
      .Store(executable, [&](Thread& thread) {
        StoreIfWanted(failed_node, nullptr);
        Result<hipGraphExec_t> made = Instantiate(thread, graph, 0);
        if (log) std::snprintf(log, log_bytes, "%s", made ? "" : made.error().message.c_str());
        return made;
      });
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* executable, hipGraph_t graph,
                                        unsigned long long flags) {
  return Api(__func__, executable, graph, flags)
      .Flags(flags, kPlainFlags)
      .Locked()
      .Store(executable, [&](Thread& thread) { return Instantiate(thread, graph, flags); });
}

hipError_t hipGraphInstantiateWithParams(hipGraphExec_t* executable, hipGraph_t graph,
                                         hipGraphInstantiateParams* parameters) {
  return Api(__func__, executable, graph, parameters)
      .Needs(parameters)
      .Locked()
      .Store(executable, [&](Thread& thread) {
        Result<hipGraphExec_t> made = InvalidValue("unknown flags {:#x}", parameters->flags);
        if ((parameters->flags & ~(kPlainFlags | hipGraphInstantiateFlagUpload)) == 0)
          made = Instantiate(thread, graph, parameters->flags);
        parameters->errNode_out = nullptr;
        parameters->result_out = made ? hipGraphInstantiateSuccess : hipGraphInstantiateError;
        return made;
      });
}

hipError_t hipGraphExecDestroy(hipGraphExec_t executable) {
  return Api(__func__,
             executable)([&](Thread&) { return Lasting<Executables>().Erase(executable); });
}

hipError_t hipGraphExecGetFlags(hipGraphExec_t executable, unsigned long long* flags) {
  return Api(__func__, executable, flags).Store(flags, [&](Thread&) {
    return Find(executable).transform(&Executable::flags);
  });
}

hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) {
  return Api(__func__, executable, stream)([&](Thread& thread) {
    return Both(Find(executable), thread.GetStream(stream),
                [](const auto& found, const auto& on) { return Launch(*found, *on); });
  });
}

// An executable is ready from its making.
hipError_t hipGraphUpload(hipGraphExec_t executable, hipStream_t stream) {
  return Api(__func__, executable, stream)([&](Thread& thread) {
    return Both(Find(executable), thread.GetStream(stream),
                [](const auto&, const auto&) { return Status(); });
  });
}

hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph,
                              hipGraphNode_t* failed_node, hipGraphExecUpdateResult* result) {
  return Api(__func__, executable, graph, failed_node, result)
      .Needs(failed_node, result)
      .Locked()([&](Thread&) {
        return Both(
            Find(executable), Find(graph), [&](const auto& found, const Graph* fresh) -> Status {
              const Executable::Outcome outcome = found->Update(*fresh);
              *failed_node = std::bit_cast<hipGraphNode_t>(outcome.node);
              *result = static_cast<hipGraphExecUpdateResult>(outcome.refusal);
              if (*result == hipGraphExecUpdateSuccess) return {};
              return Fail(Code::kGraphUpdateFailure,
                          "the graph differs from the first one, with hipGraphExecUpdateResult {}",
                          +*result);
            });
      });
}

hipError_t hipGraphNodeSetEnabled(hipGraphExec_t executable, hipGraphNode_t node,
                                  unsigned enabled) {
  return Api(__func__, executable, node, enabled).Locked()([&](Thread&) {
    return Both(Find(executable), FindSwitchable(node),
                [&](const auto& found, const Node* original) {
                  return found->SetEnabled(*original, enabled != 0);
                });
  });
}

hipError_t hipGraphNodeGetEnabled(hipGraphExec_t executable, hipGraphNode_t node,
                                  unsigned* enabled) {
  return Api(__func__, executable, node, enabled).Locked().Store(enabled, [&](Thread&) {
    return Both(
        Find(executable), FindSwitchable(node),
        [](const auto& found, const Node* original) { return found->IsEnabled(*original); });
  });
}

}  // extern "C"
}  // namespace tripod::hip
