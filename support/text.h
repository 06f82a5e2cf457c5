// Text as users save it.

#ifndef TRIPOD_SUPPORT_TEXT_H_
#define TRIPOD_SUPPORT_TEXT_H_

#include <string_view>

namespace tripod {

inline std::string_view WithoutByteOrderMark(std::string_view text) {
  constexpr std::string_view kMark = "\xef\xbb\xbf";
  return text.substr(text.starts_with(kMark) ? kMark.size() : 0);
}

}  // namespace tripod

#endif  // TRIPOD_SUPPORT_TEXT_H_
