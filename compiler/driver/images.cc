// Links device modules into an image for each processor.

#include "compiler/driver/images.h"

#include <llvm/ADT/StringExtras.h>

#include <map>
#include <set>

#include "compiler/ir/guard.h"
#include "formats/unit.h"

namespace tripod {
namespace {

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

std::vector<const Image*> Usable(const std::vector<Image>& images, const std::string& target) {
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

}  // namespace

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

Result<std::vector<const Image*>> ImagesFor(const std::vector<Image>& images,
                                            const std::string& target) {
  if (auto usable = Usable(images, target); !usable.empty()) return usable;
  return InvalidValue(
      "the device code depends on its processor, and {} can run none that it was compiled for: "
      "add --offload-arch={}",
      target, AmdTarget::Parse(target) ? target : std::string(StandIns().front()->name));
}

}  // namespace tripod
