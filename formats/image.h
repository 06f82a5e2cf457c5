// The stored forms of device code: the portable image and precompiled code. See docs/formats.md.

#ifndef TRIPOD_FORMATS_IMAGE_H_
#define TRIPOD_FORMATS_IMAGE_H_

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "formats/manifest.h"
#include "support/result.h"

namespace tripod {

inline constexpr std::string_view kPortableBundleId = "hip-amdgcn-amd-amdhsa--portable";

// The id of an image that is tagged with a processor, or of its precompiled code. A `tag` may be
// empty.
std::string Tagged(std::string_view id, std::string_view tag);

// The tag in the id of a portable image, or nothing for another entry. An empty entry only says
// that the program was built for that processor.
std::optional<std::string_view> TagOfImage(std::string_view id);

// Views in these structures point into the bytes that they were read from.

struct PortableImage {
  Manifest manifest;
  std::string hash;  // Of the bitcode, in hex.
  std::string_view bitcode;
};

std::string WritePortableImage(const PortableImage& image);
Result<PortableImage> ReadPortableImage(std::string_view bytes);

// An image's units for one target, lowered ahead of time.
struct PrecompiledCode {
  Manifest manifest;
  std::string target;
  std::string tag;                                             // Of its image.
  std::map<std::string, std::string_view, std::less<>> units;  // By Unit::Key().
  // For AMD, the ELF file that has all units and holds this description. `units` is then empty.
  std::string_view code_object;
};

std::string WritePrecompiledCode(const PrecompiledCode& code);
bool IsPrecompiledCode(std::string_view bytes);
Result<PrecompiledCode> ReadPrecompiledCode(std::string_view bytes);

}  // namespace tripod

#endif  // TRIPOD_FORMATS_IMAGE_H_
