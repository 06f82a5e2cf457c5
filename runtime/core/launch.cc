// Checks a launch, and packs its arguments.

#include "runtime/core/launch.h"

#include <algorithm>
#include <cstring>

namespace tripod {
namespace {

using backend::Extent;

uint64_t Threads(const Extent& block) { return uint64_t{block[0]} * block[1] * block[2]; }

Status CheckExtent(const char* what, const Extent& extent, const Extent& limit) {
  for (size_t i = 0; i < extent.size(); ++i) {
    if (extent[i] == 0 || extent[i] > limit[i]) {
      return Fail(Code::kInvalidConfiguration,
                  "the {} is {} x {} x {}, but its {} must be from 1 to {}", what, extent[0],
                  extent[1], extent[2], "xyz"[i], limit[i]);
    }
  }
  return {};
}

Status CheckShape(const backend::DeviceInfo& device, const LaunchShape& shape) {
  return CheckExtent("grid", shape.grid, device.max_grid)
      .and_then([&] { return CheckExtent("block", shape.block, device.max_block); })
      .and_then([&]() -> Status {
        if (Threads(shape.block) <= kMaxBlockThreads) return {};
        return Fail(Code::kInvalidConfiguration, "the block has {} threads, and the limit is {}",
                    Threads(shape.block), kMaxBlockThreads);
      });
}

Status CheckResources(const backend::DeviceInfo& device, const LoadedKernel& kernel,
                      const LaunchShape& shape) {
  const uint64_t threads = Threads(shape.block);
  if (threads > kernel.info->max_threads) {
    return Fail(Code::kLaunchFailure, "the block has {} threads, and __launch_bounds__ allows {}",
                threads, kernel.info->max_threads);
  }
  if (threads > kernel.code->max_threads) {
    return Fail(Code::kLaunchOutOfResources,
                "the block has {} threads, and with {} registers each only {} fit: add "
                "__launch_bounds__({})",
                threads, kernel.code->registers, kernel.code->max_threads, threads);
  }
  const size_t limit = device.shared_bytes_per_block;
  if (shape.shared_bytes > limit || kernel.code->shared_bytes > limit - shape.shared_bytes) {
    return InvalidValue("{} static and {} dynamic bytes of shared memory exceed the limit of {}",
                        kernel.code->shared_bytes, shape.shared_bytes, limit);
  }
  return {};
}

Status CheckResidency(Device& device, const LoadedKernel& kernel, const LaunchShape& shape) {
  if (!shape.cooperative) return {};
  return device.backend()
      .Occupancy(*kernel.code, static_cast<int>(Threads(shape.block)), shape.shared_bytes)
      .and_then([&](int each) -> Status {
        const int units = device.info().compute_units;
        if (Threads(shape.grid) <= uint64_t{1} * each * units) return {};
        return Fail(Code::kCooperativeLaunchTooLarge,
                    "the grid has {} blocks, and only {} fit on each of {} compute units at once",
                    Threads(shape.grid), each, units);
      });
}

Status Pack(const KernelArguments& arguments, KernelWork& work) {
  const KernelInfo& info = *work.loaded.info;
  work.arguments.resize(info.argument_bytes());
  if (arguments.packed) {
    std::copy_n(arguments.packed, work.arguments.size(), work.arguments.data());
    return {};
  }
  for (size_t i = 0; i < info.parameters.size(); ++i) {
    if (!arguments.each || !arguments.each[i])
      return InvalidValue("argument {} of {} is missing", i + 1, info.parameters.size());
    std::memcpy(&work.arguments[info.parameters[i].offset], arguments.each[i],
                info.parameters[i].size);
  }
  return {};
}

}  // namespace

Result<KernelWork> PlanLaunch(Device& device, std::shared_ptr<Function> function,
                              const LaunchShape& shape, const KernelArguments& arguments) {
  KernelWork work = {
      .function = std::move(function), .device = &device, .epoch = device.epoch(), .shape = shape};
  const Status planned =
      CheckShape(device.info(), shape)
          .and_then([&] { return work.function->Load(device, shape.block); })
          .and_then([&](const LoadedKernel& loaded) {
            work.loaded = loaded;
            return CheckResidency(device, loaded, shape);
          })
          .and_then([&] { return CheckResources(device.info(), work.loaded, shape); })
          .and_then([&] { return Pack(arguments, work); });
  if (planned) return work;
  return Fail(planned.error().code, "cannot launch {}: {}", work.function->Demangled(),
              planned.error().message);
}

}  // namespace tripod
