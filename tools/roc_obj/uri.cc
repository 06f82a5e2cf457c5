// Where a code object lies.

#include "tools/roc_obj/uri.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "formats/offload_bundle.h"

namespace tripod::roc_obj {
namespace {

std::string PercentEncoded(std::string_view path) {
  std::string text;
  for (const char each : path) {
    const bool plain = llvm::isAlnum(each) || std::string_view("/_.~-+").contains(each);
    text += plain ? std::string(1, each) : "%" + llvm::toHex(llvm::StringRef(&each, 1));
  }
  return text;
}

std::string PercentDecoded(std::string_view text) {
  std::string path;
  for (size_t i = 0; i < text.size(); ++i) {
    uint8_t byte = text[i];
    if (text[i] == '%' && i + 2 < text.size() &&
        llvm::tryGetHexFromNibbles(text[i + 1], text[i + 2], byte))
      i += 2;
    path += static_cast<char>(byte);
  }
  return path;
}

// Reads in pieces, so that an absurd size costs no memory.
Result<std::string> ReadRange(const std::string& path, uint64_t offset,
                              std::optional<uint64_t> size) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return Fail(Code::kFileNotFound, "cannot read {}: {}", path, std::strerror(errno));
  file.seekg(static_cast<std::streamoff>(offset));
  std::string bytes;
  std::array<char, 1 << 16> piece;
  for (uint64_t left = size.value_or(UINT64_MAX); file && left > 0; left -= file.gcount()) {
    file.read(piece.data(), static_cast<std::streamsize>(std::min<uint64_t>(left, piece.size())));
    bytes.append(piece.data(), file.gcount());
  }
  if (bytes.size() < size.value_or(1)) {
    return Fail(Code::kInvalidImage, "{} has {} bytes at offset {}{}", path, bytes.size(), offset,
                size ? std::format(", not {}", *size) : "");
  }
  return bytes;
}

}  // namespace

Result<Uri> Uri::Parse(std::string_view text) {
  Uri uri;
  llvm::StringRef rest = text;
  uri.in_memory = rest.consume_front_insensitive("memory://");
  if (!uri.in_memory && !rest.consume_front_insensitive("file://"))
    return InvalidValue("'{}' starts with neither file:// nor memory://", text);
  const llvm::StringRef place = rest.substr(0, rest.find_first_of("#?"));
  uri.path = PercentDecoded(place);
  llvm::SmallVector<llvm::StringRef> fields;
  llvm::SplitString(rest.substr(place.size() + 1), fields, "&");
  for (const llvm::StringRef field : fields) {
    const auto [name, digits] = field.split('=');
    uint64_t value = 0;
    if (digits.getAsInteger(0, value) || (name != "offset" && name != "size" && name != "entry"))
      return InvalidValue("'{}' in '{}' is not offset=N, size=N or entry=N", field.str(), text);
    if (name == "offset") uri.offset = value;
    if (name == "size") uri.size = value;
    if (name == "entry") uri.entry = value;
  }
  if (uri.in_memory && (!uri.size || place.empty() || !std::ranges::all_of(place, llvm::isDigit)))
    return InvalidValue("'{}' is not memory://PID#offset=N&size=N", text);
  return uri;
}

std::string Uri::ToString() const {
  return std::format("{}://{}#offset={}{}{}", in_memory ? "memory" : "file", PercentEncoded(path),
                     offset, size ? std::format("&size={}", *size) : "",
                     entry ? std::format("&entry={}", *entry) : "");
}

Result<std::string> Uri::Read() const {
  Result<std::string> bytes = ReadRange(in_memory ? "/proc/" + path + "/mem" : path, offset, size);
  if (!bytes || !entry) return bytes;
  const Result<Bundle> bundle = ReadBundle(*bytes);
  if (!bundle) return Fail(bundle.error().code, "{}: {}", ToString(), bundle.error().message);
  if (*entry >= bundle->entries.size())
    return InvalidValue("{}: the bundle has {} entries", ToString(), bundle->entries.size());
  return std::string(bundle->entries[*entry].contents);
}

}  // namespace tripod::roc_obj
