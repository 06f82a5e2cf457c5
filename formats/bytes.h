// Little-endian fields in byte strings.

#ifndef TRIPOD_FORMATS_BYTES_H_
#define TRIPOD_FORMATS_BYTES_H_

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace tripod {

static_assert(std::endian::native == std::endian::little);

inline void AppendU64(std::string& bytes, uint64_t value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof(value));
}

// Reads fields in order. Past the end they read as empty, and `truncated()` is set.
class FieldReader {
 public:
  explicit FieldReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view Bytes(uint64_t size) {
    truncated_ |= size > rest_.size();
    if (truncated_) return {};
    const std::string_view field = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return field;
  }

  uint64_t Unsigned(size_t size) {
    uint64_t value = 0;
    Bytes(size).copy(reinterpret_cast<char*>(&value), sizeof(value));
    return value;
  }
  uint64_t U64() { return Unsigned(sizeof(uint64_t)); }

  [[nodiscard]] bool truncated() const { return truncated_; }
  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
  bool truncated_ = false;
};

}  // namespace tripod

#endif  // TRIPOD_FORMATS_BYTES_H_
