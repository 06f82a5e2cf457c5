// Has NVIDIA's assembler check the PTX of every conformance kernel, which needs no GPU.

#include <gtest/gtest.h>

#include <cstdlib>
#include <format>

#include <llvm/Object/ObjectFile.h>
#include "compiler/bundle/image.h"
#include "compiler/bundle/offload_bundle.h"
#include "support/file.h"

namespace tripod {
namespace {

// The ready code in the bundles of an executable.
std::vector<ReadyCode> ReadyCodeOf(const llvm::object::ObjectFile& program) {
  std::vector<ReadyCode> found;
  for (const llvm::object::SectionRef& section : program.sections()) {
    if (llvm::cantFail(section.getName()) != ".hip_fatbin") continue;
    const std::string_view bytes = llvm::cantFail(section.getContents());
    for (size_t page = 0; page < bytes.size(); page += 4096) {
      for (const BundleEntry& entry :
           ReadBundle(bytes.substr(page)).value_or(std::vector<BundleEntry>())) {
        if (IsReadyCode(entry.contents)) found.push_back(ReadReadyCode(entry.contents).value());
      }
    }
  }
  return found;
}

void ExpectAssembles(const char* path) {
  const auto program = llvm::cantFail(llvm::object::ObjectFile::createObjectFile(path));
  const auto folder = TemporaryFolder::Create().value();
  int units = 0;
  for (const ReadyCode& code : ReadyCodeOf(*program.getBinary())) {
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
    }
  }
  EXPECT_GT(units, 80);
}

TEST(Ptx, OfTheConformanceSuiteAssembles) { ExpectAssembles("conformance/conformance"); }
TEST(Ptx, OfTheMathLibraryAssembles) { ExpectAssembles("tools/ulp/hip-ulp"); }

}  // namespace
}  // namespace tripod
