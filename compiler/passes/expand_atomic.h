// Writes an atomic operation as a loop.

#ifndef TRIPOD_COMPILER_PASSES_EXPAND_ATOMIC_H_
#define TRIPOD_COMPILER_PASSES_EXPAND_ATOMIC_H_

namespace llvm {
class AtomicRMWInst;
}

namespace tripod {

// Replaces `atomic` with a loop around a compare-and-exchange of the same order and scope.
// If it `may_be_idle`, a relaxed one that would change nothing only reads the cell.
void ExpandToCompareExchange(llvm::AtomicRMWInst& atomic, bool may_be_idle = false);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_EXPAND_ATOMIC_H_
