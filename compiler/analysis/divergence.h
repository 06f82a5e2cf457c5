// Finds the shape of every value in a function, together with the schedule of its blocks.

#ifndef TRIPOD_COMPILER_ANALYSIS_DIVERGENCE_H_
#define TRIPOD_COMPILER_ANALYSIS_DIVERGENCE_H_

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>

#include <memory>
#include <optional>

#include "compiler/analysis/block_order.h"
#include "compiler/analysis/schedule.h"
#include "compiler/analysis/shape.h"

// namespace llvm

namespace tripod {

class Divergence;

// What a target knows of its lanes.
struct LaneModel {
  WarpGeometry geometry;
  // The shape of `instruction`, unless it follows from its operands' shapes. That of a call of
  // anything but an intrinsic is otherwise varying.
  std::optional<Shape> (*source)(const llvm::Instruction& instruction, const Divergence& known);
  // Whether `instruction` gives the block's index along `axis`. May be null.
  bool (*is_block_index)(const llvm::Instruction& instruction, unsigned axis);
};

// Each depends on the other: a branch diverges if its condition is not uniform, and a phi varies if
// lanes can come to it while others are waiting there. Both start optimistic, and are lowered until
// they agree. Only a kernel's arguments are uniform. Loops are in LCSSA form.
class Divergence {
 public:
  Divergence(llvm::Function& function, LaneModel model, LoopAnalysis& analysis);

  [[nodiscard]] Shape Of(const llvm::Value* value) const;

  // Whether the base of a strided extension is sign-extended. A zero extension of values known not
  // to be negative is, since lane 0 may be inactive and below zero.
  [[nodiscard]] bool ExtendsSign(const llvm::CastInst& extension) const {
    return signed_extensions_.contains(&extension);
  }

  [[nodiscard]] const BlockOrder& order() const { return order_; }
  [[nodiscard]] const Schedule& schedule() const { return *schedule_; }

 private:
  // What earlier iterations have shown that a phi cannot keep.
  struct Limit {
    bool varying = false;
    bool per_row = false;
    unsigned alignment = UINT32_MAX;
  };

  Shape Infer(const llvm::Instruction& instruction, llvm::ScalarEvolution& evolution);
  Shape InferExtension(const llvm::CastInst& extension, llvm::ScalarEvolution& evolution);
  [[nodiscard]] Shape InferPhi(const llvm::PHINode& phi) const;
  bool Tighten(const llvm::PHINode& phi);

  LaneModel model_;
  bool is_kernel_;
  BlockOrder order_;
  std::unique_ptr<Schedule> schedule_;
  llvm::DenseMap<const llvm::Value*, Shape> shapes_;
  llvm::DenseMap<const llvm::Value*, Limit> limits_;
  llvm::DenseSet<const llvm::Value*> signed_extensions_;
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_ANALYSIS_DIVERGENCE_H_
