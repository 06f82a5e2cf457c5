// The stored formats: what is written reads back, and damage is an error.

#include <gtest/gtest.h>

#include "formats/image.h"
#include "formats/offload_bundle.h"
#include "formats/unit.h"

namespace tripod {
namespace {

std::string SampleImage() {
  const KernelInfo kernel = {.name = "k",
                             .parameters = {{.offset = 0, .size = 1}, {.offset = 8, .size = 8}},
                             .max_threads = 64,
                             .group = 0};
  return WritePortableImage({.manifest = {.kernels = {kernel},
                                          .variables = {{.name = "v", .size = 4, .group = 0}},
                                          .groups = 1},
                             .hash = "abc",
                             .bitcode = std::string_view("B\0C", 3)});
}

TEST(PortableImage, ReadsBack) {
  const std::string bytes = SampleImage();
  const PortableImage image = ReadPortableImage(bytes).value();
  EXPECT_EQ(image.bitcode, std::string_view("B\0C", 3));
  EXPECT_EQ(image.manifest.kernels.at(0).argument_bytes(), 16U);
  EXPECT_EQ(image.manifest.variables.at(0).name, "v");
}

TEST(PortableImage, ALaterVersionAsksForAnUpgrade) {
  std::string bytes = SampleImage();
  bytes[8] = 99;
  const Error error = ReadPortableImage(bytes).error();
  EXPECT_EQ(error.code, Code::kNoBinary);
  EXPECT_TRUE(error.message.contains("version 99")) << error.message;
}

TEST(Formats, ANumberThatDoesNotFitItsFieldIsAnError) {
  const std::string image = WritePortableImage({.manifest = {.groups = 1'000'000'000}});
  ASSERT_TRUE(ReadPortableImage(image));
  for (const std::string_view number : {"9000000000", "0.50000000", "1.00000e30"}) {
    std::string damaged = image;
    damaged.replace(damaged.find("1000000000"), number.size(), number);
    EXPECT_NE(ReadPortableImage(damaged).error().message.find("not a whole number"),
              std::string::npos);
  }
}

TEST(Formats, EveryTruncationIsAnError) {
  const std::string image = SampleImage();
  const std::string precompiled =
      WritePrecompiledCode({.target = "sm_90", .units = {{"a", "first"}, {"b", "second"}}});
  const std::string bundle =
      WriteBundle({{{.id = "one", .contents = image}, {.id = "two", .contents = precompiled}}});
  ASSERT_EQ(
      ReadPrecompiledCode(ReadBundle(bundle).value().entries.at(2).contents).value().units.at("b"),
      "second");

  for (size_t size = 0; size < image.size(); ++size)
    EXPECT_FALSE(ReadPortableImage(image.substr(0, size))) << size;
  for (size_t size = 0; size < precompiled.size(); ++size)
    EXPECT_FALSE(ReadPrecompiledCode(precompiled.substr(0, size))) << size;
  for (size_t size = 0; size < bundle.size(); ++size)
    EXPECT_FALSE(ReadBundle(bundle.substr(0, size))) << size;
}

TEST(Unit, RowsAreAsLongAsTheBlockAllows) {
  EXPECT_EQ(RowLanes({100, 1, 1}, 32), 32U);
  EXPECT_EQ(RowLanes({16, 16, 1}, 32), 16U);
  EXPECT_EQ(RowLanes({48, 2, 1}, 64), 16U);
  EXPECT_EQ(RowLanes({7, 9, 1}, 32), 1U);
}

}  // namespace
}  // namespace tripod
