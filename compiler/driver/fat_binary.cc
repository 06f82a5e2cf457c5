// Builds the offload bundle that a host object embeds.

#include "compiler/driver/fat_binary.h"

#include <clang/Driver/OffloadBundler.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MemoryBuffer.h>

#include <list>
#include <map>
#include <set>

#include "compiler/frontend/link_image.h"
#include "compiler/ir/guard.h"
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

struct Image {
  [[nodiscard]] std::string_view tag() const { return processor ? processor->name : ""; }

  const AmdProcessor* processor;
  std::vector<std::string_view> modules;
  LinkedImage linked;
};

// Each source's best module for `processor`, in order. None if a source has none.
std::vector<std::string_view> ModulesFor(std::span<const DeviceModule> modules,
                                         const AmdProcessor* processor) {
  const auto tags = processor ? processor->ImageTags() : std::vector<std::string_view>{""};
  const auto rank = [&](const DeviceModule& each) { return std::ranges::find(tags, each.tag()); };
  std::map<std::string_view, const DeviceModule*> best;
  for (const DeviceModule& each : modules) {
    const DeviceModule*& known = best[each.source];
    if (!known || rank(each) < rank(*known)) known = &each;
  }
  std::vector<std::string_view> chosen;
  for (const DeviceModule& each : modules) {
    if (best[each.source] != &each) continue;
    if (rank(each) == tags.end()) return {};
    chosen.push_back(each.bytes);
  }
  return chosen;
}

Result<std::vector<Image>> LinkImages(std::span<const DeviceModule> modules) {
  std::vector<Image> images;
  std::set<llvm::StringRef> tags;
  for (const DeviceModule& each : modules) {
    if (!tags.emplace(each.tag()).second) continue;
    if (auto chosen = ModulesFor(modules, each.processor); !chosen.empty())
      images.push_back({.processor = each.processor, .modules = std::move(chosen)});
  }
  tags.erase("");
  if (images.empty()) {
    return Fail(Code::kInvalidSource,
                "no one of {} has code from every file: compile all with the same --offload-arch",
                llvm::join(tags, ", "));
  }
  const Status linked = RunInParallel(images.size(), [&](size_t i) {
    return LinkImage(images[i].modules).transform([&](LinkedImage made) {
      images[i].linked = std::move(made);
    });
  });
  return linked.transform([&] { return std::move(images); });
}

// The images that a device of `target` may choose.
std::vector<const Image*> ImagesFor(const std::vector<Image>& images, const std::string& target) {
  if (const auto amd = AmdTarget::Parse(target)) {
    for (const std::string_view tag : amd->processor->ImageTags()) {
      if (const auto found = std::ranges::find(images, tag, &Image::tag); found != images.end())
        return {&*found};
    }
    return {};
  }
  std::vector<const Image*> usable;
  for (const Image& image : images) {
    if (IsCpuTarget(target) || !image.processor || image.processor->wave_size() == 32)
      usable.push_back(&image);
  }
  return usable;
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

Status AddReadyCode(const std::vector<Image>& images, const std::string& target, Entries& entries) {
  const std::vector<const Image*> usable = ImagesFor(images, target);
  if (usable.empty()) {
    return InvalidValue(
        "the device code depends on its processor, and {} can run none that it was compiled for: "
        "add --offload-arch={}",
        target, AmdTarget::Parse(target) ? target : std::string(StandIns().front()->name));
  }
  for (const Image* image : usable) {
    Result<std::string> code =
        ReadPortableImage(image->linked.bytes).and_then([&](const PortableImage& portable) {
          return LowerAhead(portable, target, image->processor);
        });
    if (!code) return Propagate(code);
    entries.Add(
        Tagged(*ReadyBundleId(target), target.starts_with(image->tag()) ? "" : image->tag()),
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
    const Status added = AddReadyCode(*images, target, entries);
    if (added) continue;
    // Makefiles name AMD's processors as a matter of course, also for programs that run elsewhere.
    if (!options.portable || !target.starts_with("gfx")) return Propagate(added);
    warnings.push_back(std::format("no ready code for {}: {}", target, added.error().message));
  }
  const std::string bundle = entries.Write();
  return options.compressed ? Compress(bundle) : bundle;
}

}  // namespace tripod
