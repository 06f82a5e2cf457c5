// printf for kernels: takes each conversion's value from the buffer, and leaves the rest to C's.

#include "runtime/backends/printf.h"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

#include "device_lib/targets/print_format.h"
#include "runtime/check/arena.h"

namespace tripod::backend {
namespace {

template <typename T>
std::string Convert(const std::string& specification, T value) {
  std::string text(std::max(std::snprintf(nullptr, 0, specification.c_str(), value), 0), '\0');
  std::snprintf(text.data(), text.size() + 1, specification.c_str(), value);
  return text;
}

std::string Convert(const Conversion& conversion, PrintValues& values) {
  std::string plain;
  for (const char c : std::string_view(conversion.start, conversion.end)) {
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
  switch (conversion.type) {
    case Conversion::kNone:
      return plain.back() == '%' ? "%" : plain;
    case Conversion::kInt:
      return Convert(plain, values.Next<int>());
    case Conversion::kLong:
      return Convert(plain, values.Next<int64_t>());
    case Conversion::kDouble:
      return Convert(plain, values.Next<double>());
    default:
      const void* pointer = values.Next<const void*>();
      if (plain.back() == 's') pointer = check::Reveal(pointer);
      return plain.back() == 'n' ? "" : Convert(plain, pointer);
  }
}

}  // namespace

int PrintPacked(const char* format, const void* values) {
  return PrintPackedTo(stdout, format, values);
}

int PrintPackedTo(std::FILE* stream, const char* format, const void* values) {
  if (!format) return -1;
  format = check::Reveal(format);
  PrintValues reader(values);
  std::string text;
  for (Conversion each = NextConversion(format); each.start; each = NextConversion(format)) {
    text.append(format, each.start).append(Convert(each, reader));
    format = each.end;
  }
  text.append(format);
  return static_cast<int>(std::fwrite(text.data(), 1, text.size(), stream));
}

}  // namespace tripod::backend
