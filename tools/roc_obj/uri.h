// Where a code object lies, in the notation of AMD's tools and debuggers:
//
//   file://PATH#offset=N&size=N    memory://PID#offset=N&size=N
//
// `&entry=N` says that the range is a compressed bundle, and picks an entry of it.

#ifndef TRIPOD_TOOLS_ROC_OBJ_URI_H_
#define TRIPOD_TOOLS_ROC_OBJ_URI_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "support/result.h"

namespace tripod::roc_obj {

struct Uri {
  static Result<Uri> Parse(std::string_view text);

  [[nodiscard]] std::string ToString() const;
  [[nodiscard]] Result<std::string> Read() const;

  std::string path;  // Or the number of the process.
  bool in_memory = false;
  uint64_t offset = 0;
  std::optional<uint64_t> size;  // Without it, the rest of the file.
  std::optional<uint64_t> entry;
};

}  // namespace tripod::roc_obj

#endif  // TRIPOD_TOOLS_ROC_OBJ_URI_H_
