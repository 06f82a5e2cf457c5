// Lookup in a map of ranges by their starts.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_FIND_RANGE_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_FIND_RANGE_H_

#include <iterator>

namespace tripod::amd {

// The entry whose `bytes` include `pointer`, or null.
template <typename Map>
Map::value_type* FindRange(Map& ranges, typename Map::key_type pointer) {
  const auto after = ranges.upper_bound(pointer);
  if (after == ranges.begin()) return nullptr;
  auto& entry = *std::prev(after);
  return pointer < entry.first + entry.second.bytes ? &entry : nullptr;
}

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_FIND_RANGE_H_
