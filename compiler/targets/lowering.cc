// The pipeline that turns a portable image into one unit's code.

#include "compiler/targets/lowering.h"

#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>
#include <llvm/Transforms/Utils/SplitModule.h>

#include "compiler/ir/guard.h"
#include "compiler/targets/shared_object.h"

namespace tripod {
namespace {

// Keeps a mangled name within the limit on a file's name.
constexpr size_t kLongestName = 180;

std::string LabelOf(Unit unit) {
  const std::string special =
      unit.facts ? std::format(".special-{:04x}", std::hash<std::string>()(unit.Key()) & 0xffff)
                 : "";
  unit.facts.reset();
  std::string name = unit.Key();
  // Instances of a template may differ only near the end.
  if (name.size() > kLongestName)
    name = std::format("{}-{:04x}", name.substr(0, kLongestName),
                       std::hash<std::string>()(name) & 0xffff);
  return name + special + "." + unit.target;
}

Result<std::string> GenerateChecked(const Context& context, llvm::Module& module,
                                    llvm::TargetMachine& machine, CodeForm form) {
  return GenerateCode(module, machine, form).and_then([&](std::string code) {
    return context.Check().transform([&] { return std::move(code); });
  });
}

// A context and a machine serve one thread.
Result<std::string> GenerateApart(std::string_view bitcode, const llvm::TargetMachine& model) {
  Context context;
  const auto machine = CreateMachine(model.getTargetTriple().str(), model.getTargetCPU(),
                                     model.getTargetFeatureString());
  return context.Read(bitcode).and_then([&](const auto& module) {
    return GenerateChecked(context, *module, *machine, CodeForm::kObject);
  });
}

}  // namespace

Lowering::Lowering(PassList passes, Context& context, llvm::Module& module, const Unit& unit,
                   std::unique_ptr<llvm::TargetMachine> machine)
    : Pipeline(passes, context, module, LabelOf(unit)), unit(unit), machine_(std::move(machine)) {}

Lowering::~Lowering() = default;

Result<std::string> Lowering::Generate(CodeForm form) {
  return GenerateChecked(context(), module(), *machine_, form);
}

Result<std::string> Lowering::EmitSharedObject(unsigned parts) {
  if (parts == 1) {
    return Generate(CodeForm::kObject).and_then([](const std::string& object) {
      return LinkSharedObject({&object, 1});
    });
  }
  std::vector<std::string> codes;
  llvm::SplitModule(
      module(), parts,
      [&](std::unique_ptr<llvm::Module> part) { codes.push_back(WriteBitcode(*part)); },
      /*PreserveLocals=*/false, /*RoundRobin=*/true);
  const auto generate = [&](size_t i) {
    return GenerateApart(codes[i], *machine_).transform([&](std::string object) {
      codes[i] = std::move(object);
    });
  };
  return context()
      .Check()
      .and_then([&] { return RunInParallel(codes.size(), generate); })
      .and_then([&] { return LinkSharedObject(codes); });
}

}  // namespace tripod
