// AMD's processors, and the target ids that name code for them, such as gfx90a:sramecc+:xnack-.

#ifndef TRIPOD_FORMATS_AMD_TARGET_H_
#define TRIPOD_FORMATS_AMD_TARGET_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/result.h"

namespace tripod {

inline constexpr std::string_view kAmdTriple = "amdgcn-amd-amdhsa";

struct AmdProcessor {
  std::string_view name;
  std::string_view family;  // The generic processor whose code it runs too, if there is one.
  uint32_t version;         // 0x90a for gfx90a. A generic processor has its first member's.
  bool has_sramecc;
  bool has_xnack;
  // Of a SIMD, for each lane of a wave of the usual size, and the steps in which waves take them.
  uint32_t vector_registers;
  uint32_t register_step;

  [[nodiscard]] uint32_t major() const { return version >> 8; }
  // As HIP reports it: 103 for the 10.3 of gfx1030.
  [[nodiscard]] int capability() const {
    return static_cast<int>((100 * (version >> 12)) + (10 * (major() & 15)) + (version >> 4 & 15));
  }
  [[nodiscard]] uint32_t wave_size() const { return major() < 0x10 ? 64 : 32; }
  [[nodiscard]] bool is_generic() const { return name.ends_with("generic"); }

  // The processor that a device must be to run this one's code: itself, unless it is generic.
  [[nodiscard]] const AmdProcessor& Concrete() const;

  // The tags of the images that it runs, best first. The last is empty, for an untagged image.
  [[nodiscard]] std::vector<std::string_view> ImageTags() const;
};

using Processors = std::vector<const AmdProcessor*>;

// Null if there is no such one.
const AmdProcessor* FindProcessor(std::string_view name);

// What other devices present unless there is a reason for another: one of 32 lanes, and one of 64.
// Neither has matrix cores.
Processors StandIns();

// The processor that TRIPOD_PROCESSOR names, or null if that is not set.
Result<const AmdProcessor*> ChosenProcessor();

struct AmdTarget {
  // Nothing if the processor is unknown or lacks one of the features. A triple may come first.
  static std::optional<AmdTarget> Parse(std::string_view id);

  [[nodiscard]] std::string Name() const;

  // The names of all the targets whose code a device of this one runs, best first.
  [[nodiscard]] std::vector<std::string> Usable() const;

  const AmdProcessor* processor = nullptr;
  // Code that leaves a feature open runs with either setting.
  std::optional<bool> sramecc;
  std::optional<bool> xnack;
};

}  // namespace tripod

#endif  // TRIPOD_FORMATS_AMD_TARGET_H_
