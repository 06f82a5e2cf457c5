// What an instruction may order, touch or share with other threads.

#ifndef TRIPOD_COMPILER_ANALYSIS_EFFECTS_H_
#define TRIPOD_COMPILER_ANALYSIS_EFFECTS_H_

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>

#include <cstdint>

#include "compiler/ir/forward.h"

namespace tripod {

// A set of the flags below, each of which says "may". Private memory does not count.
using Effects = uint32_t;

namespace effect {
inline constexpr Effects kReads = 1 << 0;
inline constexpr Effects kWrites = 1 << 1;
inline constexpr Effects kWritesShared = 1 << 2;
inline constexpr Effects kAtomic = 1 << 3;        // Volatile accesses count.
inline constexpr Effects kPolls = 1 << 4;         // Uses what such an access has read, or the time.
inline constexpr Effects kFence = 1 << 5;         // Orders other accesses, as every barrier does.
inline constexpr Effects kSignalsAgain = 1 << 6;  // Holds two atomics or fences, as a lock does.
inline constexpr Effects kBarrier = 1 << 7;       // Of the block.
inline constexpr Effects kWarp = 1 << 8;          // Acts among the lanes that reach it together.
inline constexpr Effects kService = 1 << 9;       // Prints, allocates, traps or ends the thread.
inline constexpr Effects kAll = (1 << 10) - 1;

// What lets a thread tell which others run with it, or in which order.
inline constexpr Effects kInteracts = kAtomic | kPolls | kFence | kBarrier | kWarp | kService;
}  // namespace effect

// Of two pieces of code together.
Effects Combine(Effects a, Effects b);

// A call of a device function may do anything.
Effects EffectsOf(const llvm::Instruction& instruction);
Effects EffectsOf(const llvm::BasicBlock& block);

// The same, with each call of a device function doing what that function does.
class ModuleEffects {
 public:
  explicit ModuleEffects(const llvm::Module& module);

  [[nodiscard]] Effects Of(const llvm::Instruction& instruction) const;
  [[nodiscard]] Effects Of(const llvm::BasicBlock& block) const;
  [[nodiscard]] Effects Of(const llvm::Function& function) const;

 private:
  // Returns whether that added anything. Callees that have not been seen go first.
  bool Summarize(const llvm::Function& function);

  bool has_recursion_ = false;
  llvm::DenseSet<const llvm::Function*> open_;
  llvm::DenseMap<const llvm::Function*, Effects> functions_;
  // Those that poll in a loop, so that they may wait even if their result is not used.
  llvm::DenseSet<const llvm::Function*> may_wait_;
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_ANALYSIS_EFFECTS_H_
