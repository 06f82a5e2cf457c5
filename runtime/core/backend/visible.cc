// The choice of devices by a list in the environment.

#include "runtime/core/backend/visible.h"

#include <ranges>

#include "support/environment.h"

namespace tripod::backend {

Devices KeepVisible(Devices all, std::string_view visible) {
  Devices kept;
  for (const auto part : std::views::split(visible, ',')) {
    const std::string name = Folded(std::string_view(part));
    size_t index = 0;
    while (index < all.size() && name != std::to_string(index) &&
           !(all[index] && name == "gpu-" + Folded({all[index]->info().uuid.data(),
                                                    all[index]->info().uuid.size()}))) {
      ++index;
    }
    if (index == all.size()) break;
    if (all[index]) kept.push_back(std::move(all[index]));
  }
  return kept;
}

}  // namespace tripod::backend
