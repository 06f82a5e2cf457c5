// Leads edges of the control flow through one block.

#ifndef TRIPOD_COMPILER_IR_JOIN_EDGES_H_
#define TRIPOD_COMPILER_IR_JOIN_EDGES_H_

#include <llvm/ADT/ArrayRef.h>

#include "compiler/ir/forward.h"

namespace tripod {

struct Edge {
  llvm::BasicBlock* from;
  llvm::BasicBlock* to;
  bool operator==(const Edge&) const = default;
};

// Returns a new block through which each of `edges` now passes on its way, placed before `next`, or
// last if that is null. Each thread runs what it did before, and the function stays in SSA form.
llvm::BasicBlock* JoinEdges(llvm::ArrayRef<Edge> edges, llvm::BasicBlock* next);

// Inserts a call of kReconverge.
void InsertReconvergence(llvm::Instruction& before);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_IR_JOIN_EDGES_H_
