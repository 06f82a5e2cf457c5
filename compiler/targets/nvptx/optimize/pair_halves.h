// Makes a word that is put together from two narrow floats a vector of them.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_PAIR_HALVES_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_PAIR_HALVES_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// Clang passes a __half2 as an integer, which is built by shifts. As a vector, two floats are
// rounded and packed by one instruction. Otherwise each takes the conversion unit, at an eighth of
// the rate.
bool PairHalves(llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_PAIR_HALVES_H_
