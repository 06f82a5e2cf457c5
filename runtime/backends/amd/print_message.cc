// What printf sends from a code object of AMD's tool chain.

#include "runtime/backends/amd/print_message.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <string>

#include "device_lib/targets/print_format.h"
#include "runtime/backends/printf.h"
#include "support/align.h"

namespace tripod::amd {

// A message is a word that picks the stream, the format, and a word for each value. A string is
// there itself, padded to whole words.
int PrintMessage(std::vector<uint64_t> words) {
  const size_t size = words.size();
  words.push_back(0);
  size_t next = 1;
  const auto take = [&] { return next < size ? words[next++] : 0; };
  const auto take_text = [&] {
    const char* text = reinterpret_cast<const char*>(&words[std::min(next, size)]);
    next += (std::strlen(text) / sizeof(uint64_t)) + 1;
    return text;
  };
  std::string packed;
  const auto pack = [&]<typename T>(T value) {
    packed.resize(AlignUp(packed.size(), sizeof(T)));
    packed.append(reinterpret_cast<const char*>(&value), sizeof(T));
  };
  const char* format = take_text();
  for (Conversion each = NextConversion(format); each.start; each = NextConversion(each.end)) {
    if (each.star_width) pack(static_cast<uint32_t>(take()));
    if (each.star_precision) pack(static_cast<uint32_t>(take()));
    if (each.type == Conversion::kWideString) return -1;  // The device sent only its first bytes.
    if (each.type == Conversion::kString) {
      pack(std::bit_cast<uint64_t>(take_text()));
    } else if (each.type == Conversion::kInt) {
      pack(static_cast<uint32_t>(take()));
    } else if (each.type != Conversion::kNone) {
      pack(take());
    }
  }
  return backend::PrintPackedTo((words[0] & 1) != 0 ? stderr : stdout, format, packed.data());
}

}  // namespace tripod::amd
