// printf for kernels: takes each conversion's value from the buffer, and leaves the rest to C's.

#include "runtime/backends/cpu/device_printf.h"

#include <cstdint>
#include <cstdio>
#include <cstring>

namespace tripod::cpu {
namespace {

class Values {
 public:
  explicit Values(const void* start) : start_(static_cast<const char*>(start)) {}

  template <typename T>
  T Next() {
    offset_ = (offset_ + sizeof(T) - 1) / sizeof(T) * sizeof(T);
    T value;
    std::memcpy(static_cast<void*>(&value), start_ + offset_, sizeof(T));
    offset_ += sizeof(T);
    return value;
  }

 private:
  const char* start_;
  size_t offset_ = 0;
};

template <typename T>
std::string Convert(const std::string& specification, T value) {
  std::string text;
  const int size = std::snprintf(nullptr, 0, specification.c_str(), value);
  text.resize(std::max(size, 0));
  std::snprintf(text.data(), text.size() + 1, specification.c_str(), value);
  return text;
}

// `specification` runs from the percent sign to the conversion.
std::string ConvertOne(std::string_view specification, Values& values) {
  std::string plain;
  for (const char c : specification) {
    if (c == '*') {
      const int number = values.Next<int>();
      if (number < 0 && plain.ends_with('.')) {
        plain.pop_back();  // A negative precision counts as none.
      } else {
        plain += std::to_string(number);
      }
    } else if (c != 'L') {  // A device's long double is a double.
      plain += c;
    }
  }
  const char conversion = specification.back();
  if (conversion == '%') return "%";
  if (std::strchr("aAeEfFgG", conversion)) return Convert(plain, values.Next<double>());
  if (std::strchr("sp", conversion)) return Convert(plain, values.Next<const void*>());
  if (!std::strchr("cdiouxX", conversion)) return std::string(specification);
  const bool wide = conversion != 'c' && plain.find_first_of("ljzt") != std::string::npos;
  return wide ? Convert(plain, values.Next<int64_t>()) : Convert(plain, values.Next<int>());
}

}  // namespace

std::string FormatPacked(std::string_view format, const void* arguments) {
  Values values(arguments);
  std::string text;
  while (true) {
    const size_t start = format.find('%');
    const size_t end = start == std::string_view::npos
                           ? start
                           : format.find_first_not_of("-+ #0123456789.*hljztL", start + 1);
    if (end == std::string_view::npos) return text.append(format);
    text.append(format.substr(0, start))
        .append(ConvertOne(format.substr(start, end - start + 1), values));
    format.remove_prefix(end + 1);
  }
}

}  // namespace tripod::cpu
