// An IR builder that knows what stands for each value of the scalar function in a warp.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_LANE_BUILDER_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_LANE_BUILDER_H_

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/IR/IRBuilder.h>

#include "compiler/analysis/address.h"
#include "compiler/analysis/lane_analysis.h"
#include "compiler/registry/pipeline.h"
#include "compiler/targets/cpu/arch/processor.h"
#include "compiler/targets/cpu/lower/primitives.h"

namespace tripod::cpu {

using ValueList = llvm::SmallVector<llvm::Value*, 4>;

// A mask is an integer with a bit for each lane. The current one is never zero.
class LaneBuilder : public llvm::IRBuilder<> {
 public:
  LaneBuilder(llvm::Function& output, Pipeline& pipeline, const LaneAnalysis& analysis);

  // A vector with an element for each lane. Aggregates and vectors become aggregates of those.
  static llvm::Type* Widen(llvm::Type* type, unsigned lanes);
  [[nodiscard]] llvm::Type* Widen(llvm::Type* type) const { return Widen(type, geometry_.lanes); }

  [[nodiscard]] WarpGeometry geometry() const { return geometry_; }
  [[nodiscard]] const Divergence& divergence() const { return divergence_; }
  [[nodiscard]] const LikelyStrides& likely() const { return analysis_.likely(); }
  [[nodiscard]] const LaneAnalysis& analysis() const { return analysis_; }
  bool Chooses(std::string_view choice) { return pipeline_.Chooses(choice); }
  // Whether the code is so long that a second form of each gather would delay its launch by
  // seconds.
  bool is_terse = false;
  unsigned block_axis = 0;                           // Along which the blocks follow each other.
  llvm::DenseSet<const llvm::Instruction*> streams;  // What FindStreams gives.
  [[nodiscard]] Shape ShapeOf(const llvm::Value* value) const { return divergence_.Of(value); }

  // A value's parts are its one widened value if it is varying, and else its bases.
  void Define(const llvm::Value* value, ValueList parts) { parts_[value] = std::move(parts); }
  [[nodiscard]] bool IsDefined(const llvm::Value* value) const;
  [[nodiscard]] ValueList Parts(llvm::Value* value) const;
  [[nodiscard]] llvm::Value* Base(llvm::Value* value, unsigned row = 0) const;

  // The widened form of a value of any shape.
  llvm::Value* Vector(llvm::Value* value);
  // The base if `value` is uniform, for the operations that accept either.
  llvm::Value* ScalarOrVector(llvm::Value* value);
  // An i1 that is true if no row of the extension's operand wraps around.
  llvm::Value* DoesNotWrap(const llvm::CastInst& extension);

  [[nodiscard]] llvm::Value* mask() const { return mask_; }
  void set_mask(llvm::Value* mask) { mask_ = mask; }
  [[nodiscard]] bool IsFull() const { return mask_ == FullMask(); }
  [[nodiscard]] llvm::IntegerType* MaskType() const;
  [[nodiscard]] llvm::Constant* FullMask() const;
  // The current mask's bits for one row, as a narrower mask.
  llvm::Value* RowMask(unsigned row);
  // The lanes, active or not, in which a flat `condition` of the scalar function holds.
  llvm::Value* RowsWhere(llvm::Value* condition);
  llvm::Value* MaskToVector(llvm::Value* mask);
  llvm::Value* VectorToMask(llvm::Value* booleans);
  llvm::Value* FirstLane(llvm::Value* mask);

  // Takes the widened `chosen` in the lanes of `mask`, and `other` in the rest.
  llvm::Value* Blend(llvm::Value* mask, llvm::Value* chosen, llvm::Value* other);

  // Inserts a copy of `original` with other operands and another type, folding constants. Unless it
  // is uniform, it loses the promises that hold only for active lanes.
  llvm::Value* Reissue(const llvm::Instruction& original, llvm::ArrayRef<llvm::Value*> operands,
                       llvm::Type* type);

  // Branches on `condition`, which holds `odds` times as often as not. Returns the value of the
  // side that was taken, or null if `then` gives null.
  llvm::Value* IfElse(llvm::Value* condition, unsigned odds,
                      llvm::function_ref<llvm::Value*()> then,
                      llvm::function_ref<llvm::Value*()> otherwise);
  void If(llvm::Value* condition, llvm::function_ref<void()> then);

  llvm::AllocaInst* CreateVariable(llvm::Type* type);
  llvm::BasicBlock* CreateBlock(const llvm::Twine& name);

 private:
  llvm::Value* Splat(llvm::Value* scalar, unsigned count);
  llvm::Value* FollowFormula(llvm::Value* value);
  llvm::Value* WrapError(const llvm::CastInst& extension);

  llvm::Function& output_;
  Pipeline& pipeline_;
  const LaneAnalysis& analysis_;
  const Divergence& divergence_;
  WarpGeometry geometry_;
  llvm::DenseMap<const llvm::Value*, ValueList> parts_;
  llvm::Value* mask_ = nullptr;
};

// The members of a structure, array or vector, which are widened one by one.
bool IsComposite(const llvm::Type* type);
unsigned MemberCount(const llvm::Type* type);
llvm::Type* MemberType(llvm::Type* type, unsigned index);
llvm::Value* ExtractMember(llvm::IRBuilderBase& builder, llvm::Value* whole, unsigned index);
llvm::Value* BuildComposite(llvm::IRBuilderBase& builder, llvm::Type* type,
                            llvm::function_ref<llvm::Value*(unsigned)> member);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_LANE_BUILDER_H_
