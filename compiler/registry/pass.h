// A pass: a named step of a pipeline.

#ifndef TRIPOD_COMPILER_REGISTRY_PASS_H_
#define TRIPOD_COMPILER_REGISTRY_PASS_H_

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <type_traits>

#include "compiler/ir/forward.h"
#include "support/result.h"

namespace tripod {

class Pipeline;

struct Pass {
  enum Kind : uint8_t {
    kRequired,
    kOptional,    // With it off, results are the same.
    kChoice,      // The same, but made within another pass, which asks Pipeline::Chooses.
    kWorkaround,  // For a fault of a vendor's tool.
  };
  // Gives whether the pass has fired, which is to do what it is for.
  using Run = std::function<Result<bool>(Pipeline&)>;

  std::string_view name;
  Kind kind;
  Run run;  // A choice has this only if it can also run alone.
};

using PassList = std::span<const Pass>;

namespace detail {

llvm::Module& ModuleOf(Pipeline& pipeline);
Result<bool> ForEachFunction(Pipeline& pipeline,
                             const std::function<Result<bool>(llvm::Function&)>& run);

// A pass that gives nothing always fires.
template <typename Outcome, typename... Parameters>
Result<bool> Fire(const std::function<Outcome(Parameters&...)>& pass, Parameters&... arguments) {
  if constexpr (std::is_void_v<Outcome>) {
    pass(arguments...);
    return true;
  } else if constexpr (std::is_same_v<Outcome, Status>) {
    return pass(arguments...).transform([] { return true; });
  } else {
    return pass(arguments...);
  }
}

template <typename Outcome, typename Subject>
Pass::Run Adapt(const std::function<Outcome(Subject&)>& pass) {
  return [pass](Pipeline& pipeline) {
    if constexpr (std::is_same_v<Subject, llvm::Module>) {
      return Fire(pass, ModuleOf(pipeline));
    } else if constexpr (std::is_same_v<Subject, llvm::Function>) {
      return ForEachFunction(pipeline, [&](llvm::Function& each) { return Fire(pass, each); });
    } else {
      return Fire(pass, static_cast<Subject&>(pipeline));
    }
  };
}

template <typename Outcome, typename State>
Pass::Run Adapt(const std::function<Outcome(State&, llvm::Function&)>& pass) {
  return [pass](Pipeline& pipeline) {
    return ForEachFunction(pipeline, [&](llvm::Function& each) {
      return Fire(pass, static_cast<State&>(pipeline), each);
    });
  };
}

}  // namespace detail

// `run` takes the module, each function that it defines, the pipeline as its own class, or that and
// each function. It gives nothing, a Status, or whether it has fired.
Pass Required(std::string_view name, auto run) {
  return {name, Pass::kRequired, detail::Adapt(std::function(run))};
}
Pass Optional(std::string_view name, auto run) {
  return {name, Pass::kOptional, detail::Adapt(std::function(run))};
}
Pass Workaround(std::string_view name, auto run) {
  return {name, Pass::kWorkaround, detail::Adapt(std::function(run))};
}
Pass Choice(std::string_view name, auto run_alone) {
  return {name, Pass::kChoice, detail::Adapt(std::function(run_alone))};
}
inline Pass Choice(std::string_view name) { return {name, Pass::kChoice, nullptr}; }

}  // namespace tripod

#endif  // TRIPOD_COMPILER_REGISTRY_PASS_H_
