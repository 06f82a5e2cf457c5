// Clang's offload bundle: the table of device code that a host object embeds.

#ifndef TRIPOD_COMPILER_BUNDLE_OFFLOAD_BUNDLE_H_
#define TRIPOD_COMPILER_BUNDLE_OFFLOAD_BUNDLE_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/result.h"

namespace tripod {

struct BundleEntry {
  std::string_view id;  // KIND-TRIPLE-TARGET, such as hip-nvptx64-nvidia-cuda--sm_90
  std::string_view contents;
};

// Writes a bundle of `entries`, after the empty host entry that the format asks for.
std::string WriteBundle(std::span<const BundleEntry> entries);

// Reads the device entries of a bundle. They point into `bytes`.
Result<std::vector<BundleEntry>> ReadBundle(std::string_view bytes);

// The same for a bundle in a loaded binary, whose size only the bundle itself records.
Result<std::vector<BundleEntry>> ReadLoadedBundle(const void* start);
Result<std::string_view> ExtentOfBundle(const void* start);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_BUNDLE_OFFLOAD_BUNDLE_H_
