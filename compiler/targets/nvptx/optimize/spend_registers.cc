// Lets ptxas use more registers for a grid that leaves the GPU mostly empty.

#include "compiler/targets/nvptx/optimize/spend_registers.h"

#include <llvm/IR/Function.h>

#include "compiler/ir/conventions.h"

namespace tripod::nvptx {

bool SpendRegisters(llvm::Function& function, const std::optional<LaunchFacts>& facts) {
  // A multiprocessor has the most registers for this many threads, and holds at most 2,048.
  constexpr uint64_t kRoomyThreads = 256;
  constexpr uint64_t kShareOfAll = 2048 / kRoomyThreads;
  constexpr uint64_t kSmallGpu = 8 * 2048;
  if (!facts || !IsKernel(function)) return false;
  const auto volume = [](const auto& sizes) { return uint64_t{sizes[0]} * sizes[1] * sizes[2]; };
  const uint64_t threads = llvm::alignTo(volume(facts->block), 32);
  const uint64_t blocks = volume(facts->grid);
  const uint64_t resident = facts->resident_threads != 0 ? facts->resident_threads : kSmallGpu;
  if (blocks == 0 || blocks > resident / kShareOfAll / threads) return false;
  function.addFnAttr("nvvm.maxntid", std::to_string(volume(facts->block)));
  function.addFnAttr("nvvm.minctasm", std::to_string(llvm::divideCeil(kRoomyThreads, threads)));
  return true;
}

}  // namespace tripod::nvptx
