// Device code as text, for -S and -save-temps.

#include "compiler/driver/listings.h"

#include <filesystem>

#include "compiler/driver/device_passes.h"
#include "compiler/driver/images.h"
#include "support/file.h"

namespace tripod {
namespace {

Result<std::vector<std::string>> TargetsToList(const ImageOptions& options) {
  if (!options.named.empty()) return options.named;
  return ProcessorsFor({}).transform(
      [](const Processors& all) { return std::vector{std::string(all.front()->name)}; });
}

}  // namespace

std::string Text::FileName(const std::string& stem) const {
  std::string name = id;
  if (const size_t gap = name.find("--"); gap != std::string::npos) name.erase(gap, 1);
  return std::format("{}-{}.{}", stem, name, kind == Listing::kIr ? "ll" : "s");
}

Result<std::vector<Text>> ListDeviceCode(std::span<const DeviceModule> modules,
                                         const ImageOptions& options, Listing kind) {
  return Both(
      LinkImages(modules), TargetsToList(options),
      [&](const auto& images, const auto& targets) -> Result<std::vector<Text>> {
        std::vector<Text> texts;
        for (const std::string& target : targets) {
          Result<std::string> text = ImagesFor(images, target).and_then([&](const auto& usable) {
            return ReadPortableImage(usable.front()->linked.bytes).and_then([&](const auto& image) {
              return ListCode(image, target, usable.front()->processor, kind);
            });
          });
          if (!text) return Propagate(text);
          texts.emplace_back(*PrecompiledBundleId(target), kind, *std::move(text));
        }
        return texts;
      });
}

Status SaveTemporaries(std::span<const DeviceModule> modules, HipccOptions& options,
                       const std::string& path) {
  if (!options.temporaries) return {};
  const std::string stem = *options.temporaries / std::filesystem::path(path).stem();
  for (const Listing kind : {Listing::kIr, Listing::kAssembly}) {
    const Result<std::vector<Text>> texts = ListDeviceCode(modules, options.image, kind);
    if (!texts) {
      options.warnings.push_back("-save-temps keeps no code: " + texts.error().message);
      break;
    }
    for (const Text& text : *texts) {
      if (Status written = WriteFile(text.FileName(stem), text.contents); !written) return written;
    }
  }
  return {};
}

}  // namespace tripod
