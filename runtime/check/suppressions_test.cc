// Which findings a rule covers.

#include "runtime/check/suppressions.h"

#include <gtest/gtest.h>

namespace tripod::check {
namespace {

bool Covers(std::string_view rules) {
  const Finding finding = {
      kRace, "", {{"void graph::Relax<int>(int*)", "/src/é t/bfs.hip:120"}, {"Clear()", ""}}};
  return Suppressions::Parse(rules).value().Cover(finding);
}

TEST(Suppressions, MatchAKernelAFileOrALineOfEitherAccess) {
  for (const char* rule : {"race:Relax", "race:graph::Relax<int>", "all:Rel*", "race:Clear",
                           "race:bfs.hip", "race:é t/bfs.hip:120"})
    EXPECT_TRUE(Covers(rule)) << rule;
  for (const char* rule : {"", "init:Relax", "race:Rel", "race:elax", "race:fs.hip",
                           "race:bfs.hip:12", "# race:Relax"})
    EXPECT_FALSE(Covers(rule)) << rule;
}

TEST(Suppressions, AreReadAsEditorsSaveThem) {
  EXPECT_TRUE(Covers("\xef\xbb\xbf Race : Relax \r\n\r\n"));
}

TEST(Suppressions, ABadLineIsNamed) {
  for (const char* rules : {"\nrace", "\nrace:", "\nstyle:Relax"})
    EXPECT_TRUE(Suppressions::Parse(rules).error().message.starts_with("line 2 ")) << rules;
}

}  // namespace
}  // namespace tripod::check
