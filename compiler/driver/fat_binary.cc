// Builds the offload bundle that a host object embeds.

#include "compiler/driver/fat_binary.h"

#include <clang/Driver/OffloadBundler.h>
#include <llvm/Support/MemoryBuffer.h>

#include <list>
#include <print>

#include "compiler/frontend/link_image.h"
#include "compiler/targets/targets.h"
#include "formats/image.h"
#include "formats/offload_bundle.h"

namespace tripod {
namespace {

Result<std::string> Compress(const std::string& bundle) {
  constexpr uint16_t kVersion = 3;
  auto packed = clang::CompressedOffloadBundle::compress(
      llvm::compression::Format::Zstd, *llvm::MemoryBuffer::getMemBuffer(bundle), kVersion);
  if (!packed) return Fail(Code::kInvalidImage, "{}", llvm::toString(packed.takeError()));
  return (*packed)->getBuffer().str();
}

}  // namespace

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
    // Makefiles name AMD's processors as a matter of course, also for programs that run elsewhere.
    if (!code && options.portable && target.starts_with("gfx")) {
      std::println(stderr, "hipcc: warning: no ready code for {}: {}", target,
                   code.error().message);
      continue;
    }
    if (!code) return code;
    entries.push_back({.id = storage.emplace_back(*ReadyBundleId(target)),
                       .contents = storage.emplace_back(*std::move(code))});
  }
  const std::string bundle = WriteBundle(entries);
  return options.compressed ? Compress(bundle) : bundle;
}

}  // namespace tripod
