// Has NVIDIA's assembler check the PTX of every conformance kernel, which needs no GPU.

#include <gtest/gtest.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include <cstdlib>
#include <format>

#include "compiler/tests/bundles.h"
#include "formats/image.h"
#include "support/file.h"

namespace tripod {
namespace {

void ExpectAssembles(const char* path) {
  const auto folder = TemporaryFolder::Create().value();
  int units = 0;
  ForEachBundleEntry(path, [&](const BundleEntry& entry) {
    if (!IsPrecompiledCode(entry.contents)) return;
    const PrecompiledCode code = ReadPrecompiledCode(entry.contents).value();
    for (const auto& [key, ptx] : code.units) {
      ++units;
      ASSERT_TRUE(WriteFile(folder / "unit.ptx", ptx));
      const std::string command = std::format("$PTXAS -O1 -arch={} '{}' -o '{}'", code.target,
                                              folder / "unit.ptx", folder / "unit.cubin");
      EXPECT_EQ(std::system(command.c_str()), 0) << key;
      EXPECT_FALSE(ptx.contains("__tripod_thread_id")) << key << " calls what should be inlined";
      // Without a rounding mode, the assembler would be free to fuse it.
      const bool fusable = ptx.contains("\tmul.f32") || ptx.contains("\tmul.f64");
      EXPECT_FALSE(fusable) << key;
      // If a float is in that register, the assembler would store its value and not its bits.
      static const llvm::Regex narrow_store(
          R"([[:space:]]st(\.[^[;]*)?(\.[bus]8[^;]*], [^;]*%r|\.[bus]16[^;]*], [^;]*%r[d0-9]|\.[bus]32[^;]*], [^;]*%rd))");
      EXPECT_FALSE(narrow_store.match(ptx)) << key;
    }
  });
  EXPECT_GT(units, 80);
}

TEST(Ptx, OfTheConformanceSuiteAssembles) { ExpectAssembles("conformance/conformance"); }
TEST(Ptx, OfTheMathLibraryAssembles) { ExpectAssembles("tools/ulp/hip-ulp"); }

}  // namespace
}  // namespace tripod
