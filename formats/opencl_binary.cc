// An OpenCL program's binary.

#include "formats/opencl_binary.h"

#include "formats/image.h"
#include "formats/offload_bundle.h"
#include "support/json.h"

namespace tripod::opencl {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ArgumentInfo, kind, size, name, type, base_type, access,
                                   qualifiers)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KernelDescription, name, attributes, required_size, arguments)

namespace {

constexpr int kVersion = 1;
constexpr std::string_view kDescriptionId = "opencl-description";
constexpr std::string_view kBitcodeId = "opencl-spir64-unknown-unknown--bitcode";

}  // namespace

std::string WriteBinary(const Binary& binary) {
  const std::string description =
      Json{{"version", kVersion}, {"type", binary.type}, {"kernels", binary.kernels}}.dump();
  const BundleEntry entries[] = {
      {kDescriptionId, description},
      {binary.type == Binary::kExecutable ? kPortableBundleId : kBitcodeId, binary.code}};
  return WriteBundle(entries);
}

Result<Binary> ReadBinary(std::string_view bytes) {
  const Result<Bundle> bundle = ReadBundle(bytes);
  if (!bundle) return Propagate(bundle);
  const auto entry = [&](std::string_view id) {
    const auto found = std::ranges::find(bundle->entries, id, &BundleEntry::id);
    return found == bundle->entries.end() ? std::string_view() : found->contents;
  };
  try {
    const auto description = Json::parse(entry(kDescriptionId));
    if (description.at("version") > kVersion)
      return Fail(Code::kNoBinary, "the binary is from a later release: upgrade Tripod");
    Binary binary = {.type = description.at("type"), .kernels = description.at("kernels")};
    binary.code = entry(binary.type == Binary::kExecutable ? kPortableBundleId : kBitcodeId);
    if (binary.code.empty()) return Fail(Code::kInvalidImage, "the binary has no code");
    if (binary.type != Binary::kExecutable) return binary;
    return ReadPortableImage(binary.code).transform([&](const auto&) { return binary; });
  } catch (const std::exception& problem) {
    return Fail(Code::kInvalidImage, "it is not an OpenCL binary: {}", problem.what());
  }
}

}  // namespace tripod::opencl
