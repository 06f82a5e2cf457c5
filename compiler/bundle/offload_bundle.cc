// Clang's offload bundle. LLVM has a reader, but the runtime must work without loading LLVM.

#include "compiler/bundle/offload_bundle.h"

#include <algorithm>

#include "compiler/bundle/bytes.h"

namespace tripod {
namespace {

constexpr std::string_view kMagic = "__CLANG_OFFLOAD_BUNDLE__";
constexpr std::string_view kCompressedMagic = "CCOB";
constexpr size_t kAlignment = 4096;

size_t AlignUp(size_t size) { return (size + kAlignment - 1) / kAlignment * kAlignment; }

}  // namespace

std::string WriteBundle(std::span<const BundleEntry> entries) {
  std::vector<BundleEntry> all = {{.id = "host-x86_64-unknown-linux-gnu-"}};
  all.insert(all.end(), entries.begin(), entries.end());

  size_t offset = kMagic.size() + sizeof(uint64_t);
  for (const BundleEntry& entry : all) offset += 3 * sizeof(uint64_t) + entry.id.size();

  std::string bytes(kMagic);
  AppendU64(bytes, all.size());
  for (const BundleEntry& entry : all) {
    offset = AlignUp(offset);
    AppendU64(bytes, offset);
    AppendU64(bytes, entry.contents.size());
    AppendU64(bytes, entry.id.size());
    bytes += entry.id;
    offset += entry.contents.size();
  }
  for (const BundleEntry& entry : all) {
    bytes.resize(AlignUp(bytes.size()));
    bytes += entry.contents;
  }
  return bytes;
}

Result<std::vector<BundleEntry>> ReadBundle(std::string_view bytes) {
  if (bytes.starts_with(kCompressedMagic)) {
    return Fail(Code::kNoBinary, "compressed offload bundles are not supported");
  }
  FieldReader table(bytes);
  if (table.Bytes(kMagic.size()) != kMagic) {
    return Fail(Code::kInvalidImage, "the device code is not an offload bundle");
  }
  std::vector<BundleEntry> entries;
  for (uint64_t left = table.U64(); left > 0 && !table.truncated(); --left) {
    FieldReader body(bytes);
    body.Bytes(table.U64());
    const std::string_view contents = body.Bytes(table.U64());
    const std::string_view id = table.Bytes(table.U64());
    if (body.truncated()) {
      return Fail(Code::kInvalidImage, "the offload bundle ends before its entry {}", id);
    }
    if (!id.starts_with("host-")) entries.push_back({.id = id, .contents = contents});
  }
  if (table.truncated()) return Fail(Code::kInvalidImage, "the offload bundle is truncated");
  return entries;
}

Result<std::vector<BundleEntry>> ReadLoadedBundle(const void* start) {
  constexpr size_t kLargestBundle = size_t{1} << 40;
  return ReadBundle({static_cast<const char*>(start), kLargestBundle});
}

Result<std::string_view> ExtentOfBundle(const void* start) {
  return ReadLoadedBundle(start).transform([&](const std::vector<BundleEntry>& entries) {
    const char* end = static_cast<const char*>(start);
    for (const BundleEntry& entry : entries)
      end = std::max({end, entry.id.end(), entry.contents.end()});
    return std::string_view(static_cast<const char*>(start), end);
  });
}

}  // namespace tripod
