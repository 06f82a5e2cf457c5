// What the types of two accesses say of their overlap.

#ifndef TRIPOD_COMPILER_IR_TYPE_ALIASES_H_
#define TRIPOD_COMPILER_IR_TYPE_ALIASES_H_

#include <llvm/Analysis/TypeBasedAliasAnalysis.h>

namespace tripod {

// Accesses of different types are apart, unless they visibly go to the same object. GPU code often
// fills an array through a wider type and reads it through its own. The language forbids that, but
// it works with the vendors' compilers, and libraries such as rocPRIM count on it.
class TypeAliases : public llvm::AAResultBase {
 public:
  // NOLINTNEXTLINE(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)
  llvm::AliasResult alias(const llvm::MemoryLocation& a, const llvm::MemoryLocation& b,
                          llvm::AAQueryInfo& query, const llvm::Instruction* context);

 private:
  llvm::TypeBasedAAResult strict_{/*UsingTypeSanitizer=*/false};
};

// The code generators apply the strict rule. This takes the types from all accesses to an object
// that is accessed through more than one.
void DropMixedTypes(llvm::Function& function);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_IR_TYPE_ALIASES_H_
