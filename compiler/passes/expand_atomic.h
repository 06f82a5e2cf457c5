// Writes an atomic operation as a loop.

#ifndef TRIPOD_COMPILER_PASSES_EXPAND_ATOMIC_H_
#define TRIPOD_COMPILER_PASSES_EXPAND_ATOMIC_H_

namespace llvm {
class AtomicRMWInst;
}

namespace tripod {

// Replaces `atomic` with a loop around a compare-and-exchange of the same order and scope.
void ExpandToCompareExchange(llvm::AtomicRMWInst& atomic);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_EXPAND_ATOMIC_H_
