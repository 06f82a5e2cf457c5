// Builds the offload bundle that a host object embeds.

#include "compiler/driver/fat_binary.h"

#include <clang/Driver/OffloadBundler.h>
#include <llvm/Support/MemoryBuffer.h>

#include <list>
#include <set>

#include "compiler/driver/images.h"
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

class Entries {
 public:
  void Add(std::string id, std::string contents) {
    entries_.push_back({.id = storage_.emplace_back(std::move(id)),
                        .contents = storage_.emplace_back(std::move(contents))});
  }
  [[nodiscard]] std::string Write() const { return WriteBundle(entries_); }

 private:
  std::list<std::string> storage_;
  std::vector<BundleEntry> entries_;
};

Result<std::string> LowerImage(const Image& image, const std::string& target) {
  return ReadPortableImage(image.linked.bytes).and_then([&](const PortableImage& portable) {
    return LowerAhead(portable, target, image.processor);
  });
}

Status AddPrecompiledCode(const std::vector<Image>& images, const std::string& target,
                          Entries& entries) {
  const auto usable = ImagesFor(images, target);
  if (!usable) return Propagate(usable);
  for (const Image* image : *usable) {
    Result<std::string> code = LowerImage(*image, target);
    if (!code) return Propagate(code);
    entries.Add(
        Tagged(*PrecompiledBundleId(target), target.starts_with(image->tag()) ? "" : image->tag()),
        *std::move(code));
  }
  return {};
}

}  // namespace

Result<std::string> BuildFatBinary(std::span<const DeviceModule> modules,
                                   const ImageOptions& options,
                                   std::vector<std::string>& warnings) {
  const Result<std::vector<Image>> images = LinkImages(modules);
  if (!images) return Propagate(images);
  Entries entries;
  std::set<std::string> only_on_amd;
  for (const Image& image : *images) {
    only_on_amd.insert(image.linked.only_on_amd.begin(), image.linked.only_on_amd.end());
    if (options.portable || image.processor)
      entries.Add(Tagged(kPortableBundleId, image.tag()),
                  options.portable ? image.linked.bytes : "");
  }
  for (const std::string& each : only_on_amd)
    warnings.push_back(std::format("only an AMD GPU can run {}", each));
  // The host's code may count on these processors too.
  if (images->size() == 1 && !images->front().processor) {
    for (const AmdProcessor* named : options.processors)
      entries.Add(Tagged(kPortableBundleId, named->name), "");
  }
  for (const std::string& target : options.targets) {
    const Status added = AddPrecompiledCode(*images, target, entries);
    if (added) continue;
    // Makefiles name AMD's processors as a matter of course, also for programs that run elsewhere.
    if (!options.portable || !target.starts_with("gfx")) return Propagate(added);
    warnings.push_back(
        std::format("no precompiled code for {}: {}", target, added.error().message));
  }
  const std::string bundle = entries.Write();
  return options.compressed ? Compress(bundle) : bundle;
}

Result<std::string> BuildCodeObject(std::span<const DeviceModule> modules,
                                    const std::string& target) {
  return LinkImages(modules).and_then([&](const std::vector<Image>& images) {
    return ImagesFor(images, target).and_then([&](const auto& usable) {
      return LowerImage(*usable.front(), target);
    });
  });
}

}  // namespace tripod
