// The pipeline that turns a portable image into one unit's code.

#include "compiler/targets/lowering.h"

#include <llvm/Target/TargetMachine.h>

#include "compiler/ir/llvm_passes.h"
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
  return unit.Key().substr(0, kLongestName) + special + "." + unit.target;
}

Result<std::string> Generate(const Pipeline& pipeline, CodeForm form) {
  return GenerateCode(pipeline.module(), *pipeline.machine(), form).and_then([&](std::string code) {
    return pipeline.context().Check().transform([&] { return std::move(code); });
  });
}

}  // namespace

Lowering::Lowering(PassList passes, Context& context, llvm::Module& module, const Unit& unit,
                   std::unique_ptr<llvm::TargetMachine> machine)
    : Pipeline(passes, context, module, LabelOf(unit)), unit(unit), machine_(std::move(machine)) {}

Lowering::~Lowering() = default;

Result<std::string> Lowering::Emit() { return Generate(*this, CodeForm::kAssembly); }

Result<std::string> Lowering::EmitSharedObject() {
  return Generate(*this, CodeForm::kObject).and_then(LinkSharedObject);
}

}  // namespace tripod
