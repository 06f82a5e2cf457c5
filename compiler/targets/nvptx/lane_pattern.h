// How a value differs among lanes that have taken the same path to it.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_LANE_PATTERN_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_LANE_PATTERN_H_

#include <llvm/ADT/DenseMap.h>
#include <llvm/Analysis/LoopInfo.h>

namespace tripod::nvptx {

enum class LanePattern : uint8_t {
  kUniform,   // Certainly the same.
  kStepping,  // It goes with threadIdx.x, so it is usually different in each.
  kUnknown
};

class LanePatterns {
 public:
  // `function`'s loops are in simplified and LCSSA form.
  LanePatterns(llvm::Function& function, const llvm::LoopInfo& loops);

  [[nodiscard]] LanePattern Of(const llvm::Value* value) const;

 private:
  [[nodiscard]] LanePattern Infer(const llvm::Instruction& instruction,
                                  const llvm::LoopInfo& loops) const;

  llvm::DenseMap<const llvm::Value*, LanePattern> patterns_;
};

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_LANE_PATTERN_H_
