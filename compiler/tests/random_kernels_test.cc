// The random kernels are lowered for every target, and reach each optional pass.

#include <gtest/gtest.h>
#include <llvm/IR/Module.h>

#include <cstdlib>
#include <fstream>
#include <map>

#include "compiler/rtc/compile.h"
#include "compiler/targets/targets.h"
#include "conformance/communication/generator.h"
#include "formats/offload_bundle.h"

namespace tripod {
namespace {

// Seven arrays in allocations of their own, and `n`.
LaunchFacts FactsOf(const communication::Kernel& kernel) {
  constexpr uint32_t kArrays = 7;
  LaunchFacts facts = {
      .block = kernel.block, .grid = kernel.grid, .values = {{8 * kArrays, 4, 18}}};
  for (uint32_t i = 0; i < kArrays; ++i) facts.pointers.push_back({8 * i, 16, i + 1});
  return facts;
}

// Every other kernel is special, and each such pair takes the next of `units`. Returns in how many
// kernels each pass fired.
std::map<std::string, unsigned> LowerKernels(const std::vector<Unit>& units, unsigned count) {
  const std::string log = testing::TempDir() + units.front().target;
  setenv("TRIPOD_PASS_LOG", log.c_str(), /*replace=*/1);
  for (uint32_t seed = 0; seed < count; ++seed) {
    const communication::Kernel kernel = communication::Generator(seed).Generate();
    const rtc::Reply reply = rtc::Compile(
        {.files = {{.name = "random.hip", .bytes = kernel.source}}, .options = {"-w"}});
    Unit unit = units[seed / 2 % units.size()];
    if (IsCpuTarget(unit.target)) {
      unit.block = kernel.block;
      unit.row_lanes = RowLanes(unit.block, unit.warp_size);
    }
    unit.facts = seed % 2 == 1 ? std::optional(FactsOf(kernel)) : std::nullopt;
    const Result<std::string> code =
        ReadLoadedCode(reply.output.data()).and_then([&](const Bundle& bundle) {
          const auto entry = std::ranges::find(bundle.entries, kPortableBundleId, &BundleEntry::id);
          return ReadPortableImage(entry->contents).and_then([&](const PortableImage& image) {
            OpenImage open(image.bitcode);
            return LowerUnit(open, unit);
          });
        });
    EXPECT_TRUE(code) << "seed " << seed << ": " << code.error().message << '\n' << kernel.source;
  }
  std::map<std::string, unsigned> fired;
  std::ifstream words(log);
  for (std::string word; words >> word;) ++fired[word];
  return fired;
}

void ExpectEachFiresInOneKernelOfFifty(const std::vector<Unit>& units, unsigned count) {
  std::map<std::string, unsigned> fired = LowerKernels(units, count);
  Context context;
  llvm::Module module("", context.llvm());
  for (const Pass& pass : CreateLowering(context, module, units.front())->passes()) {
    if (pass.kind != Pass::kOptional && pass.kind != Pass::kChoice) continue;
    const std::string name(pass.name);
    std::printf("%-24s%u of %u\n", name.c_str(), fired[name], count);
    EXPECT_GE(50 * fired[name], count) << name;
  }
}

TEST(RandomKernels, ReachTheCpusPasses) {
  ExpectEachFiresInOneKernelOfFifty({{.target = "x86-64-v4", .kernel = "Run", .warp_size = 32},
                                     {.target = "x86-64-v3", .kernel = "Run", .warp_size = 32}},
                                    200);
}

TEST(RandomKernels, ReachNvidiasPasses) {
  ExpectEachFiresInOneKernelOfFifty({{.target = "sm_90", .kernel = "Run"}}, 200);
}

TEST(RandomKernels, ReachAmdsPasses) {
  ExpectEachFiresInOneKernelOfFifty({{.target = "gfx942", .kernel = "Run"}}, 100);
}

}  // namespace
}  // namespace tripod
