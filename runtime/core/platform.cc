// The devices of this process, and their memory.

#include "runtime/core/platform.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace tripod {

Status Platform::Add(const backend::Backend& backend) {
  Result<backend::Devices> found = backend.open();
  if (!found)
    return Fail(found.error().code, "the {} back end is unavailable: {}", backend.name,
                found.error().message);
  for (auto& device : *found)
    devices_.push_back(std::make_unique<Device>(device_count(), std::move(device)));
  return {};
}

Result<std::unique_ptr<Platform>> Platform::Open(std::span<const backend::Backend> backends,
                                                 std::string_view selection) {
  auto platform = std::make_unique<Platform>();
  std::set<std::string_view> added;
  for (const auto part : std::views::split(selection, ',')) {
    const std::string_view name(part);
    const auto backend = std::ranges::find(backends, name, &backend::Backend::name);
    if (backend == backends.end()) {
      std::string names;
      for (const backend::Backend& each : backends)
        names.append(names.empty() ? "" : ", ").append(each.name);
      return Fail(Code::kNoDevice, "TRIPOD_BACKENDS names '{}', but the back ends are {}", name,
                  names);
    }
    if (!added.insert(name).second) continue;
    if (const Status opened = platform->Add(*backend); !opened) return Propagate(opened);
  }

  Status last;
  for (const bool gpus : {true, false}) {
    if (platform->device_count() != 0) break;
    for (const backend::Backend& backend : backends) {
      if (backend.is_gpu != gpus) continue;
      last = platform->Add(backend);
      // Having no GPU is usual. A broken driver must not pass as a mysteriously slow run.
      if (gpus && !last && last.error().code != Code::kNoDevice)
        platform->warnings_.push_back(last.error().message);
    }
  }
  if (platform->device_count() == 0) return Propagate(last);
  return platform;
}

Result<Device*> Platform::GetDevice(int ordinal) const {
  if (ordinal < 0 || ordinal >= device_count()) {
    return Fail(Code::kInvalidDevice, "there is no device {}: the last is {}", ordinal,
                device_count() - 1);
  }
  return devices_[ordinal].get();
}

Result<void*> Platform::AllocateManagedVariable(size_t bytes) {
  const auto& home = *std::ranges::min_element(
      devices_, {}, [](const auto& device) { return device->info().shares_host_memory; });
  return memory_.AllocateVariable(*home, std::max<size_t>(bytes, 1));
}

Status Platform::Reset(Device& device) {
  // A fault is what a reset is for.
  std::ignore = device.Synchronize();
  memory_.Clear(device);
  return device.Reset();
}

}  // namespace tripod
