// The kernels that the runtime launches for itself.

#include "runtime/backends/amd/helpers.h"

namespace tripod::amd {

Result<Bundle> HelperBundle() {
  static constexpr unsigned char kBundle[] = {
// NOLINTNEXTLINE(bugprone-string-literal-with-embedded-nul): it is not a string.
#embed "runtime/backends/amd/helper_kernels.bundle"
  };
  return ReadLoadedBundle(kBundle).transform([](Bundle bundle) {
    std::erase_if(bundle.entries, [](const BundleEntry& entry) { return entry.is_host(); });
    return bundle;
  });
}

Result<const Kernel*> Helpers::Find(const char* name) {
  const std::scoped_lock lock(mutex_);
  if (!executable_) {
    auto loaded = HelperBundle().and_then([&](const Bundle& bundle) {
      return ChooseCodeObject(bundle.entries, agent_.target).and_then([&](std::string_view bytes) {
        return Executable::Load(agent_, std::string(bytes), /*native=*/true);
      });
    });
    if (!loaded) return Propagate(loaded);
    executable_ = *std::move(loaded);
  }
  return executable_->FindKernel(name);
}

}  // namespace tripod::amd
