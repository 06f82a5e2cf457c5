// Makes one instruction of a ballot and its comparison with zero, and of a block's several votes
// on which lanes are active.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_FUSE_VOTES_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_FUSE_VOTES_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

bool FuseVotes(llvm::Module& module);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_FUSE_VOTES_H_
