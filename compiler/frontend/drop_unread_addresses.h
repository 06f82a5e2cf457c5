// Drops the address of a function where nothing reads it.

#ifndef TRIPOD_COMPILER_FRONTEND_DROP_UNREAD_ADDRESSES_H_
#define TRIPOD_COMPILER_FRONTEND_DROP_UNREAD_ADDRESSES_H_

#include "compiler/ir/forward.h"

namespace tripod {

// Thrust stores such addresses in unused variables, to have templates instantiated. They would put
// the kernels that those functions launch into one group, which a GPU compiles as a whole.
void DropUnreadAddresses(llvm::Function& function);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_DROP_UNREAD_ADDRESSES_H_
