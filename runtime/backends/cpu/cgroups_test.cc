// Reads trees of files that are laid out as the kernel's are.

#include "runtime/backends/cpu/cgroups.h"

#include <gtest/gtest.h>

#include <fstream>
#include <map>

namespace tripod::cpu {
namespace {

CgroupLimits LimitsOf(const std::string& membership, std::map<std::string, std::string> files) {
  const auto root = std::filesystem::path(testing::TempDir()) /
                    testing::UnitTest::GetInstance()->current_test_info()->name();
  files["../../../proc/self/cgroup"] = membership;
  for (const auto& [name, text] : files) {
    const auto path = (root / "sys/fs/cgroup" / name).lexically_normal();
    create_directories(path.parent_path());
    std::ofstream(path) << text << '\n';
  }
  return ReadCgroupLimits(root);
}

TEST(Cgroups, Version2TakesTheTightestOnTheWayUp) {
  const CgroupLimits limits = LimitsOf("0::/a/b", {{"a/b/cpu.max", "max 100000"},
                                                   {"a/b/memory.max", "4096"},
                                                   {"a/cpu.max", "250000 100000"},
                                                   {"a/memory.max", "max"},
                                                   {"cpu.max", "800000 100000"}});
  EXPECT_EQ(limits.cores, 3);
  EXPECT_EQ(limits.memory_bytes, 4096U);
}

TEST(Cgroups, Version1InAContainerThatSeesOnlyItsOwnFolder) {
  const CgroupLimits limits = LimitsOf("4:memory:/docker/1\n1:cpu,cpuacct:/docker/1\n0::/",
                                       {{"cpu,cpuacct/cpu.cfs_quota_us", "50000"},
                                        {"cpu,cpuacct/cpu.cfs_period_us", "100000"},
                                        {"memory/memory.limit_in_bytes", "8192"}});
  EXPECT_EQ(limits.cores, 1);
  EXPECT_EQ(limits.memory_bytes, 8192U);
}

TEST(Cgroups, ANegativeQuotaIsNone) {
  const CgroupLimits limits =
      LimitsOf("1:cpu:/", {{"cpu/cpu.cfs_quota_us", "-1"}, {"cpu/cpu.cfs_period_us", "100000"}});
  EXPECT_EQ(limits.cores, INT64_MAX);
}

}  // namespace
}  // namespace tripod::cpu
