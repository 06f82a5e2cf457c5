// Fails if the headers declare a device function that no conformance kernel checks.

#include <gtest/gtest.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/SourceMgr.h>

#include "conformance/coverage/page.h"
#include "support/file.h"

namespace tripod::coverage {
namespace {

TEST(Coverage, EveryDeviceFunctionIsCheckedAndListed) {
  const Declared declared = ReadHeaders();
  const Checked checked = ReadSuite();
  EXPECT_GT(declared.size(), 1000U);
  for (const auto& [key, declaration] : declared) {
    const auto found = checked.find(key);
    const Checks checks = found == checked.end() ? Checks() : found->second;
    // Overloads that differ only in their constraints read alike, and have one signature.
    std::set<std::string> readings;
    for (const auto& [identity, reading] : declaration.overloads) readings.insert(reading);
    EXPECT_TRUE(checks.signatures.size() >= readings.size() &&
                checks.instances.size() >= declaration.overloads.size())
        << key << " has the overloads " << testing::PrintToString(readings)
        << ", and tests use the results of " << testing::PrintToString(checks.signatures);
  }
  if (HasFailure()) return;
  EXPECT_TRUE(ReadFile("docs/functions.md") == Page(declared, checked))
      << "docs/functions.md is out of date, and says how to write it";
}

TEST(Coverage, ADroppedResultIsNoCheckAndInstancesAreNoOverloads) {
  llvm::LLVMContext context;
  llvm::SMDiagnostic error;
  const auto module = llvm::parseAssemblyString(R"(
    define i32 @_Z1fIiET_S0_(i32 %x) { ret i32 %x }
    define i32 @_Z1fIjET_S0_(i32 %x) { ret i32 %x }
    define i32 @_Z1gIiET_S0_(i32 %x) { ret i32 %x }
    define i32 @_Z1gIiET_i(i32 %x) { ret i32 %x }
    define i32 @dropped(i32 %x) { ret i32 %x }
    define void @kernel(ptr %out) {
      %local = alloca i32
      %a = call i32 @_Z1fIiET_S0_(i32 1)
      %b = call i32 @_Z1fIjET_S0_(i32 %a)
      %c = call i32 @_Z1gIiET_S0_(i32 %b)
      %d = call i32 @_Z1gIiET_i(i32 %c)
      store i32 %d, ptr %out
      %e = call i32 @dropped(i32 %d)
      store i32 %e, ptr %local
      ret void
    })",
                                                error, context);
  Checked checked;
  AddChecks(*module, checked);
  EXPECT_EQ(checked["::f"].signatures.size(), 1U);
  EXPECT_EQ(checked["::g"].signatures.size(), 2U);
  EXPECT_FALSE(checked.contains("dropped"));
}

}  // namespace
}  // namespace tripod::coverage
