// Replaces types throughout a module, within vectors, arrays, structures and signatures too.

#ifndef TRIPOD_COMPILER_IR_TYPE_REWRITER_H_
#define TRIPOD_COMPILER_IR_TYPE_REWRITER_H_

#include <llvm/Transforms/Utils/ValueMapper.h>

#include <functional>

namespace tripod {

// A subclass names the new types, and materialises the constants that need more than a new type.
// A cast that is left with nothing to do is removed.
class TypeRewriter : llvm::ValueMapTypeRemapper, llvm::ValueMaterializer {
 public:
  // Each variable moves to the address space that `place` gives, and is cast at each use.
  void Run(llvm::Module& module, const std::function<unsigned(const llvm::GlobalVariable&)>& place);

 protected:
  // Null if only the parts of `type` may change.
  virtual llvm::Type* Replacement(llvm::Type* type) = 0;

  llvm::Type* remapType(llvm::Type* type) final;
  llvm::Value* Map(llvm::Value* value);

 private:
  llvm::GlobalVariable* Redeclare(llvm::GlobalVariable& old, unsigned space);
  void Redeclare(llvm::Function& old);
  void RewriteBody(llvm::Function& function);

  llvm::ValueToValueMapTy map_;
  llvm::DenseMap<llvm::Type*, llvm::Type*> types_;
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_IR_TYPE_REWRITER_H_
