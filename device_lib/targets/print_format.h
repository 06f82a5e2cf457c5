// Reads printf's formats, on the device and on the host.

#ifndef TRIPOD_DEVICE_LIB_TARGETS_PRINT_FORMAT_H_
#define TRIPOD_DEVICE_LIB_TARGETS_PRINT_FORMAT_H_

#include <stddef.h>

namespace tripod {

// One conversion, from its percent sign to its letter.
struct Conversion {
  enum Type : unsigned char { kNone, kInt, kLong, kDouble, kPointer, kString, kWideString };

  const char* start = nullptr;  // Null if the format has no more.
  const char* end = nullptr;
  Type type = kNone;
  // Each star takes an int before the value.
  bool star_width = false;
  bool star_precision = false;
  int precision = -1;
};

constexpr Conversion::Type TypeOfConversion(char letter, bool is_long) {
  switch (letter) {
    case 'd':
    case 'i':
    case 'o':
    case 'u':
    case 'x':
    case 'X':
    case 'b':
    case 'B':
      return is_long ? Conversion::kLong : Conversion::kInt;
    case 'c':
      return Conversion::kInt;
    case 'a':
    case 'A':
    case 'e':
    case 'E':
    case 'f':
    case 'F':
    case 'g':
    case 'G':
      return Conversion::kDouble;
    case 'p':
    case 'n':
      return Conversion::kPointer;
    case 's':
      return is_long ? Conversion::kWideString : Conversion::kString;
    default:
      return Conversion::kNone;
  }
}

constexpr Conversion NextConversion(const char* format) {
  constexpr int kLargestPrecision = 1 << 27;
  for (; *format != '%'; ++format) {
    if (*format == '\0') return {};
  }
  Conversion found = {.start = format};
  bool is_long = false;
  while (const char c = *++format) {
    if (c == '.') {
      found.precision = 0;
    } else if (c == '*') {
      (found.precision < 0 ? found.star_width : found.star_precision) = true;
    } else if (c >= '0' && c <= '9') {
      if (found.precision >= 0 && found.precision < kLargestPrecision)
        found.precision = (10 * found.precision) + (c - '0');
    } else if (c == 'l' || c == 'j' || c == 'z' || c == 't') {
      is_long = true;
    } else if (c != 'h' && c != 'L' && c != '-' && c != '+' && c != ' ' && c != '#' && c != '\'') {
      found.end = format + 1;
      found.type = TypeOfConversion(c, is_long);
      return found;
    }
  }
  return {};
}

// Steps through a call's values, which lie in order, each at its natural alignment.
class PrintValues {
 public:
  explicit PrintValues(const void* start) : start_(static_cast<const char*>(start)) {}

  template <typename T>
  T Next() {
    size_ = (size_ + (2 * sizeof(T)) - 1) / sizeof(T) * sizeof(T);
    T value;
    __builtin_memcpy(static_cast<void*>(&value),
                     __builtin_assume_aligned(start_ + size_ - sizeof(T), sizeof(T)), sizeof(T));
    return value;
  }

  // The bytes read so far.
  [[nodiscard]] size_t size() const { return size_; }

 private:
  const char* start_;
  size_t size_ = 0;
};

}  // namespace tripod

#endif  // TRIPOD_DEVICE_LIB_TARGETS_PRINT_FORMAT_H_
