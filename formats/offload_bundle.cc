// Clang's offload bundle. LLVM has a reader, but the runtime must work without loading LLVM.

#include "formats/offload_bundle.h"

#include <elf.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>

#include "formats/bytes.h"
#include "support/align.h"

namespace tripod {
namespace {

constexpr std::string_view kMagic = "__CLANG_OFFLOAD_BUNDLE__";
constexpr std::string_view kCompressedMagic = "CCOB";
constexpr size_t kAlignment = 4096;
constexpr size_t kLargestBundle = size_t{1} << 40;

Result<Bundle> ReadPlain(std::string_view bytes) {
  FieldReader table(bytes);
  if (table.Bytes(kMagic.size()) != kMagic) {
    return Fail(Code::kInvalidImage, "the device code is not an offload bundle");
  }
  Bundle bundle;
  const char* end = bytes.data();
  for (uint64_t left = table.U64(); left > 0 && !table.truncated(); --left) {
    FieldReader body(bytes);
    body.Bytes(table.U64());
    const std::string_view contents = body.Bytes(table.U64());
    const std::string_view id = table.Bytes(table.U64());
    if (body.truncated()) {
      return Fail(Code::kInvalidImage, "the offload bundle ends before its entry {}", id);
    }
    bundle.entries.push_back({.id = id, .contents = contents});
    end = std::max(end, contents.end());
  }
  if (table.truncated()) return Fail(Code::kInvalidImage, "the offload bundle is truncated");
  bundle.stored = bytes.substr(0, std::max(end, table.rest().data()) - bytes.data());
  return bundle;
}

// Memory is taken only as the contents bear their claimed size out.
Result<std::string> Expand(bool is_zstd, std::string_view packed, size_t size) try {
  constexpr size_t kFirstRoom = 16 << 20;
  constexpr size_t kGrowth = 4;
  for (size_t room = std::min(size, kFirstRoom);; room = std::min(size, kGrowth * room)) {
    bool is_cramped = false;
    std::string bytes;
    bytes.resize_and_overwrite(room, [&](char* output, size_t /*capacity*/) -> size_t {
      if (is_zstd) {
        const size_t written = ZSTD_decompress(output, room, packed.data(), packed.size());
        is_cramped = ZSTD_getErrorCode(written) == ZSTD_error_dstSize_tooSmall;
        return ZSTD_isError(written) != 0 ? 0 : written;
      }
      uLongf written = room;
      const int status = uncompress(reinterpret_cast<Bytef*>(output), &written,
                                    reinterpret_cast<const Bytef*>(packed.data()), packed.size());
      is_cramped = status == Z_BUF_ERROR;
      return status == Z_OK ? written : 0;
    });
    if (bytes.size() == size) return bytes;
    if (!is_cramped || room == size)
      return Fail(Code::kInvalidImage, "the compressed bundle is damaged");
  }
} catch (const std::bad_alloc&) {
  return Fail(Code::kOutOfMemory, "no memory for a bundle of {} bytes", size);
}

struct Compressed {
  bool is_zstd;
  std::string_view stored;
  std::string_view packed;
  uint64_t size;
};

Result<Compressed> ReadCompressedHeader(std::string_view bytes) {
  constexpr uint64_t kMostBytes = uint64_t{4} << 30;
  FieldReader header(bytes.substr(kCompressedMagic.size()));
  const uint64_t version = header.Unsigned(2);
  const uint64_t method = header.Unsigned(2);
  const uint64_t stored_size = header.Unsigned(version == 2 ? 4 : 8);
  const uint64_t size = header.Unsigned(version == 2 ? 4 : 8);
  header.U64();  // A hash, which only names the contents.
  if (!header.truncated() && (version < 2 || version > 3 || method > 1)) {
    return Fail(Code::kInvalidImage,
                "the compressed bundle has version {} and method {}, and only versions 2 and 3 "
                "with zlib or zstd are read",
                version, method);
  }
  const std::string_view packed = header.Bytes(stored_size - (bytes.size() - header.rest().size()));
  if (header.truncated()) return Fail(Code::kInvalidImage, "the compressed bundle is truncated");
  if (size > kMostBytes) {
    return Fail(Code::kInvalidImage,
                "the compressed bundle claims {} bytes, and the limit is 4 GiB", size);
  }
  return Compressed{method == 1, bytes.substr(0, stored_size), packed, size};
}

Result<Bundle> ReadCompressed(const Compressed& compressed) {
  Result<std::string> contents = Expand(compressed.is_zstd, compressed.packed, compressed.size);
  if (!contents) return Propagate(contents);
  const auto expanded = std::make_shared<std::string>(*std::move(contents));
  return ReadPlain(*expanded).transform([&](Bundle bundle) {
    bundle.stored = compressed.stored;
    bundle.expanded = expanded;
    return bundle;
  });
}

// Enough for the table of entries.
std::string ExpandStart(const Compressed& compressed) {
  std::string start(4 * kAlignment, '\0');
  ZSTD_inBuffer input = {compressed.packed.data(), compressed.packed.size(), 0};
  ZSTD_outBuffer output = {start.data(), start.size(), 0};
  ZSTD_DStream* stream = ZSTD_createDStream();
  if (stream) ZSTD_decompressStream(stream, &output, &input);
  ZSTD_freeDStream(stream);
  return start.substr(0, output.pos);
}

}  // namespace

std::string WriteBundle(std::span<const BundleEntry> entries) {
  std::vector<BundleEntry> all = {{.id = "host-x86_64-unknown-linux-gnu-"}};
  all.insert(all.end(), entries.begin(), entries.end());

  size_t offset = kMagic.size() + sizeof(uint64_t);
  for (const BundleEntry& entry : all) offset += 3 * sizeof(uint64_t) + entry.id.size();

  std::string bytes(kMagic);
  AppendU64(bytes, all.size());
  for (const BundleEntry& entry : all) {
    offset = AlignUp(offset, kAlignment);
    AppendU64(bytes, offset);
    AppendU64(bytes, entry.contents.size());
    AppendU64(bytes, entry.id.size());
    bytes += entry.id;
    offset += entry.contents.size();
  }
  for (const BundleEntry& entry : all) {
    bytes.resize(AlignUp(bytes.size(), kAlignment));
    bytes += entry.contents;
  }
  return bytes;
}

bool StartsWithBundle(std::string_view bytes) {
  return bytes.starts_with(kMagic) || bytes.starts_with(kCompressedMagic);
}

Result<Bundle> ReadBundle(std::string_view bytes) {
  return bytes.starts_with(kCompressedMagic) ? ReadCompressedHeader(bytes).and_then(ReadCompressed)
                                             : ReadPlain(bytes);
}

Result<Bundle> ReadLoadedBundle(const void* start) {
  return ReadBundle({static_cast<const char*>(start), kLargestBundle});
}

std::vector<std::string> ListLoadedBundle(const void* start) {
  std::string_view bytes(static_cast<const char*>(start), kLargestBundle);
  std::string expanded;
  if (bytes.starts_with(kCompressedMagic))
    bytes = expanded = ReadCompressedHeader(bytes).transform(ExpandStart).value_or("");
  FieldReader table(bytes);
  std::vector<std::string> ids;
  if (table.Bytes(kMagic.size()) != kMagic) return ids;
  for (uint64_t left = table.U64(); left > 0 && !table.truncated(); --left) {
    table.Bytes(2 * sizeof(uint64_t));
    ids.emplace_back(table.Bytes(table.U64()));
  }
  return ids;
}

// Linkers put the table of sections last.
Result<Bundle> ReadCode(std::string_view bytes) {
  constexpr uint16_t kAmdGpu = 224;
  if (!bytes.starts_with(ELFMAG)) return ReadBundle(bytes);
  Elf64_Ehdr header = {};
  bytes.copy(reinterpret_cast<char*>(&header), sizeof(header));
  if (header.e_machine != kAmdGpu)
    return Fail(Code::kInvalidImage, "the ELF file is not a code object for an AMD GPU");
  FieldReader reader(bytes);
  reader.Bytes(header.e_shoff);
  reader.Bytes(size_t{header.e_shnum} * header.e_shentsize);
  if (reader.truncated() || header.e_shoff < sizeof(header))
    return Fail(Code::kInvalidImage, "the code object is truncated");
  bytes.remove_suffix(reader.rest().size());
  return Bundle{.stored = bytes, .entries = {{.id = "amdgcn-amd-amdhsa", .contents = bytes}}};
}

Result<Bundle> ReadLoadedCode(const void* start) {
  return ReadCode({static_cast<const char*>(start), kLargestBundle});
}

}  // namespace tripod
