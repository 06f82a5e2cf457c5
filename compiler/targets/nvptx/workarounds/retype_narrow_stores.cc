// Has each store that takes the low bits of a wider register take them from an integer's.

#include "compiler/targets/nvptx/workarounds/retype_narrow_stores.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <format>
#include <optional>

namespace tripod::nvptx {
namespace {

using llvm::StringRef;

// Of one of LLVM's registers, or else 0.
unsigned BitsOf(StringRef operand) {
  if (operand.starts_with("%rd")) return 64;
  if (operand.starts_with("%rs")) return 16;
  return operand.starts_with("%r") ? 32 : 0;
}

std::optional<std::string> Retype(StringRef line) {
  static const llvm::Regex& store =
      *new llvm::Regex(R"(^(st[^[]*\.[bus](8|16|32)[[:space:]]+\[.*\], *\{?)([^};]*)(\}?;))");
  llvm::SmallVector<StringRef> parts;
  unsigned stored = 0;
  if (!line.starts_with("\tst.") || !store.match(line.ltrim(), &parts) ||
      parts[2].getAsInteger(10, stored))
    return {};
  std::string copies;
  llvm::SmallVector<std::string> values;
  for (const StringRef each : llvm::split(parts[3], ',')) {
    std::string& value = values.emplace_back(each.trim());
    const unsigned bits = BitsOf(value);
    if (bits <= stored) continue;
    const std::string copy = std::format("%bits{}", values.size());
    copies += std::format(".reg .u{0} {1}; mov.b{0} {1}, {2}; ", bits, copy, value);
    value = copy;
  }
  if (copies.empty()) return {};
  return std::format("\t{{ {}{}{}{} }}", copies, parts[1].str(), llvm::join(values, ", "),
                     parts[4].str());
}

}  // namespace

std::string RetypeNarrowStores(std::string_view ptx) {
  std::string result;
  llvm::ListSeparator separator("\n");
  for (const StringRef line : llvm::split(ptx, '\n')) {
    result += StringRef(separator);
    const std::optional<std::string> retyped = Retype(line);
    result += retyped ? StringRef(*retyped) : line;
  }
  return result;
}

}  // namespace tripod::nvptx
