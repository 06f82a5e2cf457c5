// Links device modules into an image for each processor.

#ifndef TRIPOD_COMPILER_DRIVER_IMAGES_H_
#define TRIPOD_COMPILER_DRIVER_IMAGES_H_

#include <span>
#include <string>
#include <vector>

#include "compiler/driver/device_module.h"
#include "compiler/frontend/link_image.h"

namespace tripod {

struct Image {
  [[nodiscard]] std::string_view tag() const { return processor ? processor->name : ""; }

  const AmdProcessor* processor;
  std::vector<std::string_view> modules;
  LinkedImage linked;
};

// For each processor that all the modules' sources have code for.
Result<std::vector<Image>> LinkImages(std::span<const DeviceModule> modules);

// Those that a device of `target` may choose. Fails if there is none.
Result<std::vector<const Image*>> ImagesFor(const std::vector<Image>& images,
                                            const std::string& target);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_DRIVER_IMAGES_H_
