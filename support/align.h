// Rounds sizes and addresses up.

#ifndef TRIPOD_SUPPORT_ALIGN_H_
#define TRIPOD_SUPPORT_ALIGN_H_

#include <cstddef>

namespace tripod {

constexpr size_t AlignUp(size_t value, size_t alignment) {
  return (value + alignment - 1) / alignment * alignment;
}

}  // namespace tripod

#endif  // TRIPOD_SUPPORT_ALIGN_H_
