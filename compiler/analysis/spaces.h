// Which kinds of memory a pointer may point into.

#ifndef TRIPOD_COMPILER_ANALYSIS_SPACES_H_
#define TRIPOD_COMPILER_ANALYSIS_SPACES_H_

#include "compiler/ir/forward.h"

namespace tripod {

struct Spaces {
  bool is_private = false;
  bool is_shared = false;
  bool is_global = false;  // Constant memory and a kernel's arguments too.

  [[nodiscard]] bool OnlyPrivate() const { return !is_shared && !is_global; }
  [[nodiscard]] bool OnlyShared() const { return is_shared && !is_private && !is_global; }
  [[nodiscard]] bool OnlyGlobal() const { return is_global && !is_private && !is_shared; }
};

// Each member says "may". This works before and after address spaces are flattened.
Spaces SpacesOf(const llvm::Value* pointer);

// For a lowering that replaces a shared variable or a kernel's parameter with a load: keeps what is
// known of the pointer that `load` gives.
void MarkAsShared(llvm::Instruction& load);
void MarkAsGlobal(llvm::Instruction& load);

// Notes it if no code of `module` can meet shared memory. Then not even an unknown pointer may.
void NoteSharedMemory(llvm::Module& module);
bool MayUseSharedMemory(const llvm::Module& module);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_ANALYSIS_SPACES_H_
