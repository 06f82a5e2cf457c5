// The AMD GPUs of this machine.

#include "compiler/driver/local_gpus.h"

#include <algorithm>
#include <filesystem>
#include <format>
#include <fstream>

namespace tripod {

Processors LocalGpus() {
  Processors found;
  std::error_code absent;
  for (const auto& node :
       std::filesystem::directory_iterator("/sys/class/kfd/kfd/topology/nodes", absent)) {
    std::ifstream properties(node.path() / "properties");
    std::string name;
    for (uint64_t value = 0; properties >> name >> value;) {
      if (name != "gfx_target_version") continue;
      // 90010 is gfx90a.
      const AmdProcessor* processor = FindProcessor(
          std::format("gfx{}{:x}{:x}", value / 10000, value / 100 % 100, value % 100));
      if (processor && !std::ranges::contains(found, processor)) found.push_back(processor);
    }
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace tripod
