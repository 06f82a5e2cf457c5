// The limit on the size of the cache.

#ifndef TRIPOD_COMPILER_CLIENT_CACHE_LIMIT_H_
#define TRIPOD_COMPILER_CLIENT_CACHE_LIMIT_H_

#include <cstdint>
#include <filesystem>

namespace tripod {

// Call after adding an entry of `bytes`. Beyond TRIPOD_CACHE_MB, it drops those that were used
// longest ago. It touches no file that the cache did not make.
void KeepCacheWithinLimit(const std::filesystem::path& folder, uint64_t bytes);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_CLIENT_CACHE_LIMIT_H_
