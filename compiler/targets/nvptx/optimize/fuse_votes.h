// Makes one instruction of a ballot that is only compared with zero.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_FUSE_VOTES_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_FUSE_VOTES_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

bool FuseVotes(llvm::Module& module);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_FUSE_VOTES_H_
