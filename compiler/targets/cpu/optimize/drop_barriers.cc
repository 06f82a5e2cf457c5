// Removes the barriers of a block of one warp, which have nothing to wait for.

#include "compiler/targets/cpu/optimize/drop_barriers.h"

#include <llvm/IR/InstrTypes.h>

#include "compiler/ir/conventions.h"
#include "compiler/targets/cpu/lower/coordinates.h"

namespace tripod::cpu {

bool DropBarriers(llvm::Module& module, const Unit& unit) {
  if (MostWarps(unit) != 1) return false;
  const std::vector<llvm::CallBase*> barriers = CallsTo(module, kBarrier);
  for (llvm::CallBase* call : barriers) call->eraseFromParent();
  return !barriers.empty();
}

}  // namespace tripod::cpu
