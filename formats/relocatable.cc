// Clang's device bitcode in an object's offloading section.

#include "formats/relocatable.h"

#include "formats/bytes.h"

namespace tripod {
namespace {

// The last byte is the format's version.
constexpr std::string_view kMagic = "TRIPODD1";

}  // namespace

std::string WrapRelocatable(std::string_view bitcode) {
  std::string bytes(kMagic);
  AppendU64(bytes, bitcode.size());
  return bytes.append(bitcode);
}

Result<std::vector<std::string_view>> ReadRelocatables(std::string_view section) {
  std::vector<std::string_view> modules;
  for (size_t start = section.find(kMagic); start != std::string_view::npos;
       start = section.find(kMagic)) {
    FieldReader reader(section.substr(start + kMagic.size()));
    modules.push_back(reader.Bytes(reader.U64()));
    if (reader.truncated()) return Fail(Code::kInvalidImage, "the device code is truncated");
    section = reader.rest();
  }
  return modules;
}

}  // namespace tripod
