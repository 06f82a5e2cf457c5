// Lowers real programs for the targets in TARGETS, and has real comgr read the results.

#include <gtest/gtest.h>

#include <format>
#include <ranges>

#include "compiler/targets/targets.h"
#include "compiler/tests/bundles.h"
#include "formats/image.h"
#include "runtime/backends/amd/helpers.h"
#include "support/environment.h"

namespace tripod::amd {
namespace {

std::vector<std::string> Words(const char* variable) {
  std::vector<std::string> words;
  for (const auto word : std::views::split(Environment(variable), ' '))
    words.emplace_back(std::string_view(word));
  return words;
}

// Returns the number of kernels.
size_t ExpectAccepted(const PortableImage& image, const AmdTarget& target) {
  const Result<std::string> precompiled = LowerAhead(image, target.Name());
  EXPECT_TRUE(precompiled) << precompiled.error().message;
  if (!precompiled) return 0;
  std::map<std::string, Kernel> kernels;
  std::map<std::string, uint64_t> variables;
  const CodeObject object =
      ReadCodeObject(ReadPrecompiledCode(*precompiled).value().code_object).value();
  EXPECT_EQ(object.target, std::format("{}--{}", kAmdTriple, target.Name()));
  for (const Kernel& kernel : object.kernels) kernels[kernel.name] = kernel;
  for (const VariableInfo& variable : object.variables) variables[variable.name] = variable.size;
  for (const KernelInfo& info : image.manifest.kernels) {
    const Kernel& kernel = kernels[info.name];
    EXPECT_EQ(kernel.wave_size, target.processor->wave_size()) << info.name;
    EXPECT_EQ(kernel.max_threads, info.max_threads) << info.name;
    EXPECT_TRUE(std::ranges::equal(kernel.parameters, info.parameters, {}, &ParameterInfo::size,
                                   &ParameterInfo::size))
        << info.name;
  }
  for (const VariableInfo& info : image.manifest.variables)
    EXPECT_EQ(variables[info.name], info.size) << info.name;
  return image.manifest.kernels.size();
}

class Lowering : public testing::TestWithParam<std::string> {};

TEST_P(Lowering, GivesCodeThatComgrAccepts) {
  for (const std::string& program : Words("PROGRAMS")) {
    size_t kernels = 0;
    ForEachBundleEntry(program.c_str(), [&](const BundleEntry& entry) {
      if (entry.id == kPortableBundleId)
        kernels += ExpectAccepted(ReadPortableImage(entry.contents).value(),
                                  *AmdTarget::Parse(GetParam()));
    });
    EXPECT_GT(kernels, 80U) << program;
  }
}
INSTANTIATE_TEST_SUITE_P(Targets, Lowering, testing::ValuesIn(Words("TARGETS")));

TEST(Helpers, ExistForEveryProcessor) {
  const Bundle bundle = HelperBundle().value();
  size_t known = 0;
  for (int version = 0x900; version < 0x1400; ++version) {
    const auto target = AmdTarget::Parse(std::format("gfx{:x}", version));
    if (!target) continue;
    ++known;
    const CodeObject object =
        ChooseCodeObject(bundle.entries, *target).and_then(ReadCodeObject).value();
    EXPECT_EQ(AmdTarget::Parse(object.target).value().processor, target->processor);
    EXPECT_EQ(object.kernels.size(),
              version < 0x942 || (version >= 0x1000 && version < 0x1100) ? 3U : 2U)
        << target->Name();
  }
  EXPECT_EQ(known, bundle.entries.size());
}

TEST(Targets, ADeviceRunsWhatLeavesItsFeaturesOpenOrIsGeneric) {
  using Names = std::vector<std::string>;
  EXPECT_EQ(AmdTarget::Parse("amdgcn-amd-amdhsa--gfx906:xnack-:sramecc+")->Usable(),
            (Names{"gfx906:sramecc+:xnack-", "gfx906:xnack-", "gfx906:sramecc+", "gfx906",
                   "gfx9-generic:xnack-", "gfx9-generic"}));
  EXPECT_EQ(AmdTarget::Parse("gfx1036")->Usable(), (Names{"gfx1036", "gfx10-3-generic"}));
  EXPECT_EQ(AmdTarget::Parse("gfx90a")->Usable(), Names{"gfx90a"});
  for (const char* wrong :
       {"gfx803", "gfx1100:xnack+", "gfx942:xnack", "gfx942:", "", "amdgcn-amd-amdhsa"})
    EXPECT_FALSE(AmdTarget::Parse(wrong)) << wrong;
}

TEST(CodeObjects, DamageIsAnError) {
  const Bundle bundle = HelperBundle().value();
  EXPECT_EQ(ReadCodeObject(bundle.entries.front().contents.substr(0, 200)).error().code,
            Code::kInvalidImage);
}

}  // namespace
}  // namespace tripod::amd
