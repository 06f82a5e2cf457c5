// Which values of a kernel come straight from its packed arguments.

#include "compiler/analysis/packed_arguments.h"

#include <llvm/IR/DataLayout.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

#include "compiler/ir/conventions.h"

namespace tripod {

PackedArguments::PackedArguments(const llvm::Function& kernel)
    : parameters_(LayOutParameters(kernel)) {}

std::optional<uint32_t> PackedArguments::OffsetOf(const llvm::Value* value) const {
  if (const auto* scalar = llvm::dyn_cast<llvm::Argument>(value)) {
    if (scalar->hasPointeeInMemoryValueAttr()) return {};
    return parameters_[scalar->getArgNo()].offset;
  }
  const auto* load = llvm::dyn_cast<llvm::LoadInst>(value);
  if (!load || !load->isSimple()) return {};
  const llvm::DataLayout& layout = load->getDataLayout();
  llvm::APInt within(layout.getIndexTypeSizeInBits(load->getPointerOperandType()), 0);
  const auto* whole =
      llvm::dyn_cast<llvm::Argument>(load->getPointerOperand()->stripAndAccumulateConstantOffsets(
          layout, within, /*AllowNonInbounds=*/true));
  if (!whole || !whole->hasPointeeInMemoryValueAttr()) return {};
  const ParameterInfo& parameter = parameters_[whole->getArgNo()];
  if (within.uge(parameter.size)) return {};
  return parameter.offset + within.getZExtValue();
}

std::vector<std::pair<llvm::Value*, uint32_t>> PackedArguments::Values(
    llvm::Function& kernel) const {
  std::vector<std::pair<llvm::Value*, uint32_t>> values;
  const auto consider = [&](llvm::Value& value) {
    if (const auto offset = OffsetOf(&value); offset && !value.use_empty())
      values.emplace_back(&value, *offset);
  };
  llvm::for_each(kernel.args(), consider);
  llvm::for_each(llvm::instructions(kernel), consider);
  return values;
}

}  // namespace tripod
