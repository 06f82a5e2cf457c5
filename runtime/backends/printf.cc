// printf for kernels: takes each conversion's value from the buffer, and leaves the rest to C's.

#include "runtime/backends/printf.h"

#include <algorithm>
#include <charconv>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <print>
#include <string>
#include <string_view>

#include "device_lib/targets/print_format.h"
#include "runtime/check/hidden.h"

namespace tripod::backend {
namespace {

// What the widths and the numbers' precisions of one call may add up to.
constexpr int64_t kMostPadding = 1 << 20;

// A conversion in a form that C defines, whatever the format said.
struct Field {
  std::string specification;  // With a star for each of the two below.
  int64_t width = 0;
  int precision = -1;
};

Field ReadField(const Conversion& conversion, PrintValues& values) {
  const std::string_view text(conversion.start, conversion.end);
  const size_t flags = text.find_first_not_of("-+ #'0", 1);
  Field field = {.specification = std::string(text.substr(0, flags)) + "*.*",
                 .precision = conversion.precision};
  if (std::from_chars(&text[flags], conversion.end, field.width).ec ==
      std::errc::result_out_of_range)
    field.width = INT64_MAX;
  if (conversion.star_width) field.width = values.Next<int>();
  if (conversion.star_precision) field.precision = values.Next<int>();
  // A device's long double is a double, so `L` is dropped.
  if (conversion.type == Conversion::kLong || conversion.type == Conversion::kWideString ||
      text.ends_with("lc")) {
    field.specification += 'l';
  } else if (conversion.type == Conversion::kInt && text.contains('h')) {
    field.specification += text.contains("hh") ? "hh" : "h";
  }
  field.specification += text.back();
  return field;
}

int64_t PaddingOf(const Field& field) {
  const bool pads = !field.specification.ends_with('s') && field.precision > 0;
  return std::abs(std::min<int64_t>(field.width, INT_MAX)) + (pads ? field.precision : 0);
}

template <typename T>
std::string Convert(const Field& field, T value) {
  const auto print = [&](char* to, size_t room) {
    return std::snprintf(to, room, field.specification.c_str(), static_cast<int>(field.width),
                         field.precision, value);
  };
  char brief[64];
  const size_t length = std::max(print(brief, sizeof(brief)), 0);
  if (length < sizeof(brief)) return {brief, length};
  std::string text(length, '\0');
  print(text.data(), text.size() + 1);
  return text;
}

std::string Convert(const Conversion& conversion, const Field& field, PrintValues& values) {
  const char letter = field.specification.back();
  switch (conversion.type) {
    case Conversion::kNone:
      return letter == '%' ? "%" : std::string(conversion.start, conversion.end);
    case Conversion::kInt:
      return Convert(field, values.Next<int>());
    case Conversion::kLong:
      return Convert(field, values.Next<int64_t>());
    case Conversion::kDouble:
      return Convert(field, values.Next<double>());
    default:
      const void* pointer = values.Next<const void*>();
      if (letter == 's') pointer = check::Reveal(pointer);
      return letter == 'n' ? "" : Convert(field, pointer);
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
  int64_t padding = 0;
  for (Conversion each = NextConversion(format); each.start; each = NextConversion(format)) {
    const Field field = ReadField(each, reader);
    padding += PaddingOf(field);
    if (padding > kMostPadding) {
      std::println(stderr, "tripod: printf's widths and precisions exceed {} at {}", kMostPadding,
                   std::string_view(each.start, each.end));
      return -1;
    }
    text.append(format, each.start).append(Convert(each, field, reader));
    format = each.end;
  }
  text.append(format);
  return static_cast<int>(std::fwrite(text.data(), 1, text.size(), stream));
}

}  // namespace tripod::backend
