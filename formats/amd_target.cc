// AMD's processors, and target ids. The facts are those of LLVM's AMDGPU guide.

#include "formats/amd_target.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <format>
#include <ranges>

#include "support/environment.h"

namespace tripod {
namespace {

constexpr AmdProcessor Vega(std::string_view name, uint32_t version, bool has_sramecc = false) {
  return {name, "gfx9-generic", version, has_sramecc, true, 256, 4};
}
constexpr AmdProcessor Cdna3(std::string_view name, uint32_t version) {
  return {name, "gfx9-4-generic", version, true, true, 512, 8};
}
constexpr AmdProcessor Rdna1(std::string_view name, uint32_t version) {
  return {name, "gfx10-1-generic", version, false, true, 1024, 8};
}
constexpr AmdProcessor Rdna2(std::string_view name, uint32_t version) {
  return {name, "gfx10-3-generic", version, false, false, 1024, 16};
}
constexpr AmdProcessor Rdna3(std::string_view name, uint32_t version, uint32_t registers = 1024) {
  return {name, "gfx11-generic", version, false, false, registers, registers / 64};
}
constexpr AmdProcessor Rdna4(std::string_view name, uint32_t version) {
  return {name, "gfx12-generic", version, false, false, 1536, 24};
}

// clang-format off
constexpr auto kProcessors = std::to_array<AmdProcessor>({
    Vega("gfx9-generic", 0x900), Vega("gfx900", 0x900), Vega("gfx902", 0x902), Vega("gfx904", 0x904),
    Vega("gfx906", 0x906, true), Vega("gfx909", 0x909), Vega("gfx90c", 0x90c),
    {"gfx908", "", 0x908, true, true, 256, 4}, {"gfx90a", "", 0x90a, true, true, 512, 8},
    Cdna3("gfx9-4-generic", 0x942), Cdna3("gfx942", 0x942), Cdna3("gfx950", 0x950),
    Rdna1("gfx10-1-generic", 0x1010), Rdna1("gfx1010", 0x1010), Rdna1("gfx1011", 0x1011),
    Rdna1("gfx1012", 0x1012), Rdna1("gfx1013", 0x1013),
    Rdna2("gfx10-3-generic", 0x1030), Rdna2("gfx1030", 0x1030), Rdna2("gfx1031", 0x1031),
    Rdna2("gfx1032", 0x1032), Rdna2("gfx1033", 0x1033), Rdna2("gfx1034", 0x1034),
    Rdna2("gfx1035", 0x1035), Rdna2("gfx1036", 0x1036),
    Rdna3("gfx11-generic", 0x1100), Rdna3("gfx1100", 0x1100, 1536), Rdna3("gfx1101", 0x1101, 1536),
    Rdna3("gfx1102", 0x1102), Rdna3("gfx1103", 0x1103), Rdna3("gfx1150", 0x1150),
    Rdna3("gfx1151", 0x1151, 1536), Rdna3("gfx1152", 0x1152), Rdna3("gfx1153", 0x1153),
    Rdna4("gfx12-generic", 0x1200), Rdna4("gfx1200", 0x1200), Rdna4("gfx1201", 0x1201)});
// clang-format on

}  // namespace

const AmdProcessor* FindProcessor(std::string_view name) {
  const auto* found = std::ranges::find(kProcessors, name, &AmdProcessor::name);
  return found == kProcessors.end() ? nullptr : found;
}

// A generic processor stands just before its first member.
const AmdProcessor& AmdProcessor::Concrete() const {
  return is_generic() ? *std::next(this) : *this;
}

std::vector<std::string_view> AmdProcessor::ImageTags() const {
  if (family.empty() || is_generic()) return {name, ""};
  return {name, family, ""};
}

Processors StandIns() { return {FindProcessor("gfx1030"), FindProcessor("gfx906")}; }

Result<const AmdProcessor*> ChosenProcessor() {
  const std::string name = Setting("TRIPOD_PROCESSOR");
  if (name.empty()) return nullptr;
  if (const auto target = AmdTarget::Parse(name)) return &target->processor->Concrete();
  return InvalidValue("TRIPOD_PROCESSOR is '{}', but must name one of gfx900 to gfx1201", name);
}

std::optional<AmdTarget> AmdTarget::Parse(std::string_view id) {
  if (id.starts_with(kAmdTriple)) id.remove_prefix(std::min(id.size(), id.find("gfx")));
  AmdTarget target = {.processor = FindProcessor(id.substr(0, id.find(':')))};
  if (!target.processor) return {};
  for (const auto part : std::views::split(id, ':') | std::views::drop(1)) {
    const std::string_view feature(part);
    if (target.processor->has_xnack && (feature == "xnack+" || feature == "xnack-")) {
      target.xnack = feature.ends_with('+');
    } else if (target.processor->has_sramecc && (feature == "sramecc+" || feature == "sramecc-")) {
      target.sramecc = feature.ends_with('+');
    } else {
      return {};
    }
  }
  return target;
}

std::string AmdTarget::Name() const {
  const auto setting = [](const char* feature, std::optional<bool> on) {
    return on ? std::format(":{}{}", feature, *on ? '+' : '-') : "";
  };
  return std::string(processor->name) + setting("sramecc", sramecc) + setting("xnack", xnack);
}

std::vector<std::string> AmdTarget::Usable() const {
  std::vector<std::string> names;
  for (const AmdProcessor* each : {processor, FindProcessor(processor->family)}) {
    for (unsigned open = 0; each && open < 4; ++open) {
      const AmdTarget code = {
          .processor = each,
          .sramecc = (open & 1) == 0 && each->has_sramecc ? sramecc : std::nullopt,
          .xnack = (open & 2) == 0 ? xnack : std::nullopt};
      if (!std::ranges::contains(names, code.Name())) names.push_back(code.Name());
    }
  }
  return names;
}

}  // namespace tripod
