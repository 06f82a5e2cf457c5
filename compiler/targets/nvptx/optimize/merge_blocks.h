// Thread coarsening: has each block of special code do the work of several.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_MERGE_BLOCKS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_MERGE_BLOCKS_H_

#include "compiler/targets/lowering.h"

namespace tripod::nvptx {

// A thread that loads a word or two cannot keep the memory busy. So where threads do not interact,
// one stands for its namesakes in neighbouring blocks, and makes all their loads before their
// stores. The last few blocks stay as they are, which takes a test such as `i < n` out of the rest.
// A comment in the PTX tells the runtime how many blocks to launch.
bool MergeBlocks(Lowering& lowering);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_MERGE_BLOCKS_H_
