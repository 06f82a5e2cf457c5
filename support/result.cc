// The messages of errors.

#include "support/result.h"

namespace tripod {

std::string FormatMessage(std::string_view format, std::format_args args) {
  return std::vformat(format, args);
}

}  // namespace tripod
