// Checks a launch, and packs its arguments.

#include "runtime/core/launch.h"

#include <cxxabi.h>

#include <algorithm>
#include <cstring>
#include <memory_resource>

namespace tripod {
namespace {

using backend::Extent;

std::string Demangle(const std::string& name) {
  const std::unique_ptr<char, decltype(&free)> plain(
      abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr), free);
  return plain && name.starts_with("_Z") ? plain.get() : name;
}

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

Status Enqueue(Stream& stream, const LoadedKernel& kernel, const LaunchShape& shape,
               void* const* arguments) {
  const std::vector<ParameterInfo>& parameters = kernel.info->parameters;
  std::array<std::byte, 512> room;
  std::pmr::monotonic_buffer_resource stack(room.data(), room.size());
  std::pmr::vector<std::byte> packed(kernel.info->argument_bytes(), &stack);
  for (size_t i = 0; i < parameters.size(); ++i) {
    if (!arguments || !arguments[i])
      return InvalidValue("argument {} of {} is missing", i + 1, parameters.size());
    std::memcpy(packed.data() + parameters[i].offset, arguments[i], parameters[i].size);
  }
  return stream.Submit([&](backend::Queue& queue) {
    return queue.Enqueue(*kernel.code, {.grid = shape.grid,
                                        .block = shape.block,
                                        .shared_bytes = static_cast<uint32_t>(shape.shared_bytes),
                                        .arguments = packed,
                                        .parameters = parameters,
                                        .cooperative = shape.cooperative});
  });
}

}  // namespace

Status EnqueueKernel(Stream& stream, Function& function, const LaunchShape& shape,
                     void* const* arguments) {
  Device& device = stream.device();
  return CheckShape(device.info(), shape)
      .and_then([&] { return function.Load(device, shape.block); })
      .and_then([&](const LoadedKernel& kernel) {
        return CheckResources(device.info(), kernel, shape)
            .and_then([&] { return CheckResidency(device, kernel, shape); })
            .and_then([&] { return Enqueue(stream, kernel, shape, arguments); });
      })
      .or_else([&](const Error& error) -> Status {
        return Fail(error.code, "cannot launch {}: {}", Demangle(function.name()), error.message);
      });
}

}  // namespace tripod
