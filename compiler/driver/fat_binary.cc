// Builds the offload bundle that a host object embeds.

#include "compiler/driver/fat_binary.h"

#include <list>

#include "compiler/bundle/image.h"
#include "compiler/bundle/offload_bundle.h"
#include "compiler/frontend/link_image.h"
#include "compiler/targets/targets.h"

namespace tripod {

Result<std::string> BuildFatBinary(std::span<const std::string> modules,
                                   const ImageOptions& options) {
  const Result<std::string> portable = LinkImage(modules);
  const Result<PortableImage> image = portable.and_then(ReadPortableImage);
  if (!image) return Propagate(image);

  std::vector<BundleEntry> entries;
  if (options.portable) entries.push_back({.id = kPortableBundleId, .contents = *portable});
  std::list<std::string> storage;
  for (const std::string& target : options.targets) {
    Result<std::string> code = LowerAhead(*image, target);
    if (!code) return code;
    entries.push_back({.id = storage.emplace_back(*ReadyBundleId(target)),
                       .contents = storage.emplace_back(*std::move(code))});
  }
  return WriteBundle(entries);
}

}  // namespace tripod
