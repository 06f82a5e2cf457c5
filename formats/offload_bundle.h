// Clang's offload bundle: the table of device code that a host object embeds.

#ifndef TRIPOD_FORMATS_OFFLOAD_BUNDLE_H_
#define TRIPOD_FORMATS_OFFLOAD_BUNDLE_H_

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/result.h"

namespace tripod {

struct BundleEntry {
  [[nodiscard]] bool is_host() const { return id.starts_with("host-"); }
  [[nodiscard]] bool is_amd_code_object() const {
    return id.contains("amdgcn") && contents.starts_with("\177ELF");
  }

  std::string_view id;  // KIND-TRIPLE-TARGET, such as hip-nvptx64-nvidia-cuda--sm_90
  std::string_view contents;
};

struct Bundle {
  std::string_view stored;                      // Just the bytes that it was read from.
  std::shared_ptr<const std::string> expanded;  // Null unless those are compressed.
  std::vector<BundleEntry> entries;             // They point into one of the two.
};

// Writes a bundle of `entries`, after the empty host entry that the format asks for.
std::string WriteBundle(std::span<const BundleEntry> entries);

bool StartsWithBundle(std::string_view bytes);

// Reads the bundle at the start of `bytes`, plain or compressed.
Result<Bundle> ReadBundle(std::string_view bytes);

// The same for a bundle in a loaded binary, whose size only the bundle itself records.
Result<Bundle> ReadLoadedBundle(const void* start);

// Its ids alone, without expanding the rest. None if it is damaged, or compressed with zlib.
std::vector<std::string> ListLoadedBundle(const void* start);

// These two also take a code object for an AMD GPU, as a bundle of one entry with no target.
Result<Bundle> ReadCode(std::string_view bytes);
Result<Bundle> ReadLoadedCode(const void* start);

}  // namespace tripod

#endif  // TRIPOD_FORMATS_OFFLOAD_BUNDLE_H_
