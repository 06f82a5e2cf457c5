// The form in which every pass reads an address: a base, multiples of indices, and a constant.

#ifndef TRIPOD_COMPILER_ANALYSIS_ADDRESS_H_
#define TRIPOD_COMPILER_ANALYSIS_ADDRESS_H_

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/STLFunctionalExtras.h>

#include <cstdint>
#include <map>

#include "compiler/ir/forward.h"

namespace llvm {
class DataLayout;
}

namespace tripod {

// `base + sum(scale * index) + offset`, in bytes and modulo 2^64. Indices are sign-extended.
struct Address {
  // Follows `pointer` through its GEPs, up to the first value that `is_base`, if that is given.
  Address(const llvm::Value* pointer, const llvm::DataLayout& layout,
          llvm::function_ref<bool(const llvm::Value*)> is_base = {});

  // Of one GEP, whose pointer operand is the base.
  static Address OfStep(const llvm::Instruction& step);

  // The i64 distance from the base, where `value_of` gives each index.
  llvm::Value* EmitOffset(llvm::IRBuilderBase& builder,
                          llvm::function_ref<llvm::Value*(llvm::Value*)> value_of = {}) const;

  llvm::Value* base;
  llvm::SmallMapVector<llvm::Value*, llvm::APInt, 4> terms;
  llvm::APInt offset{64, 0};
};

// An address whose indices are multiplied out. Two with equal terms are a constant apart.
class ExpandedAddress {
 public:
  enum class Extension : uint8_t { kNone, kSign, kZero };
  using Terms = std::map<std::pair<const llvm::Value*, Extension>, uint64_t>;

  explicit ExpandedAddress(const Address& address);

  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] int64_t offset() const { return static_cast<int64_t>(offset_); }
  bool operator==(const ExpandedAddress&) const = default;

 private:
  void Add(const llvm::Value* value, Extension extension, uint64_t scale, int depth);

  Terms terms_;
  uint64_t offset_ = 0;
};

// What a load, a store or an atomic update reaches, or null for any other instruction.
llvm::Value* PointerOf(const llvm::Instruction& access);

// The size of what a load, a store or an atomic update moves.
int64_t AccessBytes(const llvm::Instruction& access);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_ANALYSIS_ADDRESS_H_
