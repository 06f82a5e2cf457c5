// A program's code on an AMD GPU: a code object for each unit, or one for all.

#include "runtime/backends/amd/module.h"

#include "runtime/backends/amd/executable.h"
#include "support/once_map.h"

namespace tripod::amd {
namespace {

class Module final : public backend::Module {
 public:
  Module(const Agent& agent, const backend::CodeSource& source)
      : agent_(agent), source_(source), target_(source.ChooseTarget(agent.target.Usable())) {}

  Result<const backend::Kernel*> GetKernel(const KernelInfo& info,
                                           const backend::Extent& /*block*/) override {
    return Load({.target = target_,
                 .kernel = info.group == kNoGroup ? info.name : "",
                 .group = info.group})
        .and_then([&](const Executable* code) { return code->FindKernel(info.name); })
        .and_then([&](const Kernel* kernel) -> Result<const backend::Kernel*> {
          if (std::ranges::equal(kernel->parameters, info.parameters, {}, &ParameterInfo::size,
                                 &ParameterInfo::size))
            return kernel;
          return Fail(Code::kInvalidImage,
                      "its parameters in the code object are not the manifest's");
        });
  }

  [[nodiscard]] std::optional<Unit> UnitToSpecialize(const KernelInfo& info) const override {
    if (info.group != kNoGroup) return {};
    return Unit{.target = target_, .kernel = info.name};
  }

  Result<const backend::Kernel*> LoadSpecial(const KernelInfo& info, const Unit& unit,
                                             const std::string& code) override {
    return executables_.Get(unit.Key(), [&] { return Executable::Load(agent_, code, false); })
        .and_then([&](const auto* loaded) { return (*loaded)->FindKernel(info.name); });
  }

  Result<void*> GetVariable(const VariableInfo& variable) override {
    return Load({.target = target_, .group = variable.group}).and_then([&](const Executable* code) {
      return code->FindVariable(variable.name);
    });
  }

 private:
  Result<const Executable*> Load(const Unit& unit) {
    const bool native = !source_.native().empty();
    const auto copy = [](std::string_view bytes) { return std::string(bytes); };
    const auto load = [&] {
      return (native ? ChooseCodeObject(source_.native(), agent_.target).transform(copy)
                     : source_.Get(unit))
          .and_then([&](std::string bytes) {
            return Executable::Load(agent_, std::move(bytes), native);
          });
    };
    const std::string key = source_.IsOneObject(target_) ? "" : unit.Key();
    return executables_.Get(key, load).transform(
        [](auto* made) -> const Executable* { return made->get(); });
  }

  const Agent& agent_;
  const backend::CodeSource& source_;
  std::string target_;
  OnceMap<std::string, std::unique_ptr<Executable>> executables_;  // By Unit::Key().
};

}  // namespace

std::unique_ptr<backend::Module> CreateModule(const Agent& agent,
                                              const backend::CodeSource& source) {
  return std::make_unique<Module>(agent, source);
}

Result<Manifest> DescribeNative(const Agent& agent, std::span<const BundleEntry> entries) {
  return ChooseCodeObject(entries, agent.target)
      .and_then(ReadCodeObject)
      .transform([](const CodeObject& object) {
        Manifest manifest = {.variables = object.variables, .groups = 1};
        for (const Kernel& kernel : object.kernels)
          manifest.kernels.push_back(
              {kernel.name, kernel.parameters, kernel.max_threads, /*group=*/0});
        return manifest;
      });
}

}  // namespace tripod::amd
