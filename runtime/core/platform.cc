// The devices of this process, and their memory.

#include "runtime/core/platform.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "compiler/client/compiler_library.h"
#include "runtime/check/call_stack.h"
#include "runtime/core/backend/visible.h"
#include "runtime/core/processors.h"
#include "runtime/core/special/mode.h"
#include "support/environment.h"

namespace tripod {

namespace {

Result<backend::Devices> OpenAs(const backend::Backend& backend, const AmdProcessor& chosen) {
  Result<backend::Devices> found = backend.open({&chosen});
  if (!found) return found;
  std::erase_if(*found, [&](auto& device) { return device->info().target.processor != &chosen; });
  if (!found->empty()) return found;
  return Fail(Code::kNoDevice, "it cannot be the {} of TRIPOD_PROCESSOR", chosen.name);
}

Status Add(const backend::Backend& backend, const Processors& wanted, backend::Devices& devices) {
  Result<backend::Devices> found = ChosenProcessor().and_then([&](const AmdProcessor* chosen) {
    return chosen ? OpenAs(backend, *chosen) : backend.open(wanted);
  });
  if (!found)
    return Fail(found.error().code, "the {} back end is unavailable: {}", backend.name,
                found.error().message);
  std::ranges::move(*found, std::back_inserter(devices));
  return {};
}

}  // namespace

Result<std::unique_ptr<Platform>> Platform::Open(std::span<const backend::Backend> backends,
                                                 std::string_view selection,
                                                 std::optional<std::string_view> visible,
                                                 bool cpu_beside_gpus) {
  if (const Status valid = CheckSpecializeMode(); !valid) return Propagate(valid);
  check::SetLineFinder(SourceLineWithCompiler);
  // Only the CPU has the checks.
  if (selection.empty() && !Setting("TRIPOD_CHECK").empty()) selection = "cpu";
  if (const auto chosen = ChosenProcessor(); !chosen) return Propagate(chosen);
  const Processors wanted = RankProcessors();
  backend::Devices devices;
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
    if (backend->is_gpu && !Setting("TRIPOD_CHECK").empty())
      return InvalidValue("TRIPOD_CHECK works on the CPU, but TRIPOD_BACKENDS names {}", name);
    if (!added.insert(name).second) continue;
    if (const Status opened = Add(*backend, wanted, devices); !opened) return Propagate(opened);
  }

  Status last;
  for (const bool gpus : {true, false}) {
    if (!selection.empty() || (!devices.empty() && !cpu_beside_gpus)) break;
    for (const backend::Backend& backend : backends) {
      if (backend.is_gpu != gpus) continue;
      last = Add(backend, wanted, devices);
      // Having no GPU is usual. A broken driver must not pass as a mysteriously slow run.
      if (gpus && !last && last.error().code != Code::kNoDevice)
        platform->warnings_.push_back(last.error().message);
    }
  }
  if (devices.empty()) return Propagate(last);
  if (visible) devices = backend::KeepVisible(std::move(devices), *visible);
  if (devices.empty())
    return Fail(Code::kNoDevice, "HIP_VISIBLE_DEVICES is '{}', which hides every device", *visible);
  for (auto& device : devices)
    platform->devices_.push_back(
        std::make_unique<Device>(platform->device_count(), std::move(device), platform->memory_));
  return platform;
}

Result<Device*> Platform::GetDevice(int ordinal) const {
  if (ordinal < 0 || ordinal >= device_count()) {
    return Fail(Code::kInvalidDevice, "there is no device {}: the last is {}", ordinal,
                device_count() - 1);
  }
  return devices_[ordinal].get();
}

Device& Platform::SourceOfHostMemory(Device& device) const {
  const auto gpu = std::ranges::find_if(
      devices_, [](const auto& each) { return !each->info().shares_host_memory; });
  return device.info().shares_host_memory && gpu != devices_.end() ? **gpu : device;
}

Result<void*> Platform::Allocate(Device& device, size_t bytes, backend::MemoryKind kind,
                                 unsigned flags, Allocation::Origin origin,
                                 backend::Coherence coherence) {
  Device& source = kind == backend::MemoryKind::kDevice ? device : SourceOfHostMemory(device);
  return memory_.Allocate({.bytes = bytes,
                           .kind = kind,
                           .origin = origin,
                           .device = &device,
                           .source = &source,
                           .flags = flags,
                           .coherence = coherence});
}

Status Platform::Reset(Device& device) {
  // A fault is what a reset is for.
  std::ignore = device.Synchronize();
  memory_.Clear(device);
  return device.Reset();
}

}  // namespace tripod
