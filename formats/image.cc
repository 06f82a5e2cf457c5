// The stored forms of device code. Both are a magic word, a version, a JSON header and a payload.

#include "formats/image.h"

#include <elf.h>

#include "formats/bytes.h"
#include "support/json.h"

namespace tripod {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ParameterInfo, offset, size)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KernelInfo, name, parameters, max_threads, group)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(VariableInfo, name, size, group)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Manifest, kernels, variables, groups)

namespace {

struct Format {
  std::string_view name;
  std::string_view magic;
  uint64_t version;
};

constexpr Format kPortable = {.name = "portable image", .magic = "TRIPODPI", .version = 1};
constexpr Format kPrecompiled = {.name = "precompiled code", .magic = "TRIPODRC", .version = 2};

std::string Write(const Format& format, const Json& header, std::string_view payload) {
  const std::string text = header.dump();
  std::string bytes(format.magic);
  AppendU64(bytes, format.version);
  AppendU64(bytes, text.size());
  AppendU64(bytes, payload.size());
  return bytes.append(text).append(payload);
}

template <typename T>
Result<T> Read(const Format& format, std::string_view bytes,
               T (*decode)(const Json& header, std::string_view payload)) {
  FieldReader reader(bytes);
  if (reader.Bytes(format.magic.size()) != format.magic) {
    return Fail(Code::kInvalidImage, "the {} has the wrong magic word", format.name);
  }
  if (const uint64_t version = reader.U64(); version > format.version) {
    return Fail(Code::kNoBinary,
                "the {} has format version {}, and this Tripod reads up to {}: upgrade Tripod",
                format.name, version, format.version);
  }
  const uint64_t header_size = reader.U64();
  const uint64_t payload_size = reader.U64();
  const std::string_view header = reader.Bytes(header_size);
  const std::string_view payload = reader.Bytes(payload_size);
  if (reader.truncated()) return Fail(Code::kInvalidImage, "the {} is truncated", format.name);
  try {
    return decode(Json::parse(header), payload);
  } catch (const std::exception& error) {
    return Fail(Code::kInvalidImage, "the {} is damaged: {}", format.name, error.what());
  }
}

template <typename T>
T Structure(std::string_view bytes, uint64_t offset) {
  T value = {};
  if (offset <= bytes.size()) bytes.copy(reinterpret_cast<char*>(&value), sizeof(value), offset);
  return value;
}

// The section of a code object that describes it as precompiled code, or nothing.
std::string_view DescriptionIn(std::string_view object) {
  if (!object.starts_with(ELFMAG)) return {};
  const auto header = Structure<Elf64_Ehdr>(object, 0);
  for (size_t i = 0; i < header.e_shnum; ++i) {
    const auto section = Structure<Elf64_Shdr>(object, header.e_shoff + (i * header.e_shentsize));
    const std::string_view contents =
        object.substr(std::min(section.sh_offset, object.size()), section.sh_size);
    if (contents.starts_with(kPrecompiled.magic)) return contents;
  }
  return {};
}

}  // namespace

std::string Tagged(std::string_view id, std::string_view tag) {
  return std::string(id).append(tag.empty() ? "" : "-").append(tag);
}

std::optional<std::string_view> TagOfImage(std::string_view id) {
  if (!id.starts_with(kPortableBundleId)) return {};
  return id.substr(std::min(id.size(), kPortableBundleId.size() + 1));
}

std::string WritePortableImage(const PortableImage& image) {
  return Write(kPortable, {{"manifest", image.manifest}, {"hash", image.hash}}, image.bitcode);
}

Result<PortableImage> ReadPortableImage(std::string_view bytes) {
  return Read<PortableImage>(kPortable, bytes, [](const Json& header, std::string_view payload) {
    return PortableImage{
        .manifest = header.at("manifest"), .hash = header.at("hash"), .bitcode = payload};
  });
}

std::string WritePrecompiledCode(const PrecompiledCode& code) {
  Json units = Json::object();
  std::string payload;
  for (const auto& [key, bytes] : code.units) {
    units[key] = {{"offset", payload.size()}, {"size", bytes.size()}};
    payload += bytes;
  }
  return Write(
      kPrecompiled,
      {{"manifest", code.manifest}, {"target", code.target}, {"tag", code.tag}, {"units", units}},
      payload);
}

bool IsPrecompiledCode(std::string_view bytes) {
  return bytes.starts_with(kPrecompiled.magic) || !DescriptionIn(bytes).empty();
}

Result<PrecompiledCode> ReadPrecompiledCode(std::string_view bytes) {
  if (const std::string_view description = DescriptionIn(bytes); !description.empty()) {
    Result<PrecompiledCode> code = ReadPrecompiledCode(description);
    if (code) code->code_object = bytes;
    return code;
  }
  return Read<PrecompiledCode>(
      kPrecompiled, bytes, [](const Json& header, std::string_view payload) {
        PrecompiledCode code{.manifest = header.at("manifest"),
                             .target = header.at("target"),
                             .tag = header.value("tag", "")};
        for (const auto& unit : header.at("units").items()) {
          code.units[unit.key()] =
              payload.substr(unit.value().at("offset"), unit.value().at("size"));
        }
        return code;
      });
}

}  // namespace tripod
