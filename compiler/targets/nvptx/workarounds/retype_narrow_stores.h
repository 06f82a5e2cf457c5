// Has each store that takes the low bits of a wider register take them from an integer's.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_RETYPE_NARROW_STORES_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_RETYPE_NARROW_STORES_H_

#include <string>
#include <string_view>

namespace tripod::nvptx {

// LLVM 21's registers have no types. If one was written as a float, ptxas 13.0 converts its value
// for such a store. Instruction selection makes these stores, so this works on PTX.
std::string RetypeNarrowStores(std::string_view ptx);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_RETYPE_NARROW_STORES_H_
