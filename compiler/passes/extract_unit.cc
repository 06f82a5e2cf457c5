// Cuts an image down to one unit.

#include "compiler/passes/extract_unit.h"

#include <llvm/IR/Module.h>

#include "compiler/ir/conventions.h"
#include "compiler/ir/references.h"

namespace tripod {

Status ExtractUnit(llvm::Module& module, const Unit& unit, bool group_kernels) {
  const auto belongs = [&](const llvm::GlobalObject& object) {
    if (!unit.kernel.empty()) return IsKernel(object) && object.getName() == unit.kernel;
    return GetMark(object, kGroupMark) == unit.group && (group_kernels || !IsKernel(object));
  };
  std::vector<llvm::GlobalObject*> roots;
  for (llvm::GlobalObject& object : module.global_objects()) {
    if (belongs(object)) roots.push_back(&object);
  }
  if (roots.empty()) return Fail(Code::kInvalidFunction, "the image lacks {}", unit.Key());

  return KeepOnly(module, roots).transform([&] {
    for (llvm::GlobalObject& object : module.global_objects()) {
      if (object.isDeclaration()) continue;
      object.setLinkage(belongs(object) ? llvm::GlobalValue::ExternalLinkage
                                        : llvm::GlobalValue::InternalLinkage);
    }
  });
}

}  // namespace tripod
