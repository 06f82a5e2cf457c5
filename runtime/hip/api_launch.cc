// Launching kernels.

#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <ranges>

#include "runtime/hip/api.h"
#include "runtime/hip/nodes.h"

namespace tripod::hip {
namespace {

// What <<< >>> gave. It is a stack, since a launch's arguments may themselves launch kernels.
struct Configurations {
  struct Entry {
    dim3 grid;
    dim3 block;
    size_t shared_bytes = 0;
    hipStream_t stream = nullptr;
  };

  std::array<Entry, 16> entries;
  size_t count = 0;
};

constinit thread_local Configurations configurations;

// What hipSetupArgument gave.
constexpr size_t kMostSetUp = 4096;
constinit thread_local std::array<std::byte, kMostSetUp> set_up = {};

struct Request {
  const void* kernel;
  LaunchShape shape;
  hipStream_t stream;
  void** arguments;
  void** extra = nullptr;
  hipEvent_t start = nullptr;
  hipEvent_t stop = nullptr;
};

LaunchShape ShapeOf(dim3 grid, dim3 block, size_t shared_bytes, bool cooperative = false) {
  return {ExtentOf(grid), ExtentOf(block), shared_bytes, cooperative};
}

Status Launch(const Thread& thread, const Request& request) {
  const auto stream = thread.GetStream(request.stream);
  if (!stream) return Propagate(stream);
  Result<KernelWork> work = PlanKernel((*stream)->device(), request.kernel, request.shape,
                                       request.arguments, request.extra);
  if (!work) return Propagate(work);
  if (!request.start && !request.stop) return Submit(**stream, *std::move(work));
  const auto find = [&](hipEvent_t event) { return event ? thread.GetEvent(event) : nullptr; };
  const auto record = [&](const auto& event) {
    return event ? RecordEvent(*event, **stream) : Status();
  };
  return Both(find(request.start), find(request.stop), [&](const auto& start, const auto& stop) {
    return record(start).and_then([&] { return Submit(**stream, *std::move(work)); }).and_then([&] {
      return record(stop);
    });
  });
}

// The calls that take a hipFunction_t have codes of their own.
Status LaunchFunction(const Thread& thread, const Request& request) {
  return Launch(thread, request).or_else(Recode(Code::kInvalidFunction, Code::kInvalidHandle));
}

Result<LaunchShape> WithAttributes(LaunchShape shape, const hipLaunchAttribute* attributes,
                                   unsigned count) {
  if (count != 0 && !attributes) return InvalidValue("there is no list of {} attributes", count);
  for (const hipLaunchAttribute& each : std::span(attributes, count)) {
    if (each.id == hipLaunchAttributeCooperative) shape.cooperative = each.val.cooperative != 0;
  }
  return shape;
}

// The grid counts threads, not blocks.
Result<LaunchShape> ShapeOfThreads(backend::Extent threads, backend::Extent block,
                                   size_t shared_bytes) {
  if (uint64_t{block[0]} * block[1] * block[2] > kMaxBlockThreads) {
    return Fail(Code::kInvalidConfiguration, "a block of {} x {} x {} has more than {} threads",
                block[0], block[1], block[2], kMaxBlockThreads);
  }
  for (size_t i = 0; i < block.size(); ++i) {
    if (block[i] == 0 || block[i] > kMaxBlockThreads)
      return Fail(Code::kInvalidConfiguration, "a block cannot be {} threads long", block[i]);
    if (threads[i] == 0) return Fail(Code::kInvalidConfiguration, "the grid is empty");
    block[i] = std::min(block[i], threads[i]);
    if (threads[i] % block[i] != 0)
      return InvalidValue("{} threads are not whole blocks of {}", threads[i], block[i]);
    threads[i] /= block[i];
  }
  return LaunchShape{threads, block, shared_bytes};
}

}  // namespace

extern "C" {

hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes,
                                      hipStream_t stream) {
  if (configurations.count == configurations.entries.size()) {
    return Conclude(Thread::Current(), __func__,
                    Fail(Code::kInvalidConfiguration, "launches are nested too deeply"), true);
  }
  configurations.entries[configurations.count++] = {grid, block, shared_bytes, stream};
  return hipSuccess;
}

hipError_t __hipPopCallConfiguration(dim3* grid, dim3* block, size_t* shared_bytes,
                                     hipStream_t* stream) {
  // Clang ignores the result, so without a configuration the launch gets one that it refuses.
  const bool present = configurations.count != 0;
  const Configurations::Entry entry =
      present ? configurations.entries[--configurations.count] : Configurations::Entry{.grid = 0};
  StoreIfWanted(grid, entry.grid);
  StoreIfWanted(block, entry.block);
  StoreIfWanted(shared_bytes, entry.shared_bytes);
  StoreIfWanted(stream, entry.stream);
  return present ? hipSuccess : hipErrorMissingConfiguration;
}

hipError_t hipLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                           size_t shared_bytes, hipStream_t stream) {
  return Api(__func__, kernel, grid, block, arguments, shared_bytes, stream)
      .AlwaysExplain()([&](Thread& thread) {
        return Launch(thread, {kernel, ShapeOf(grid, block, shared_bytes), stream, arguments});
      });
}

hipError_t hipLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                                      unsigned shared_bytes, hipStream_t stream) {
  return Api(__func__, kernel, grid, block, arguments, shared_bytes, stream)
      .AlwaysExplain()([&](Thread& thread) {
        return Launch(thread, {kernel, ShapeOf(grid, block, shared_bytes, /*cooperative=*/true),
                               stream, arguments});
      });
}

hipError_t hipExtLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                              size_t shared_bytes, hipStream_t stream, hipEvent_t start,
                              hipEvent_t stop, int flags) {
  return Api(__func__, kernel, grid, block, arguments, shared_bytes, stream, start, stop, flags)
      .AlwaysExplain()([&](Thread& thread) {
        return Launch(thread, {kernel, ShapeOf(grid, block, shared_bytes), stream, arguments,
                               nullptr, start, stop})
            .or_else(Recode(Code::kInvalidHandle, Code::kInvalidValue));
      });
}

hipError_t hipLaunchKernelExC(const hipLaunchConfig_t* config, const void* kernel,
                              void** arguments) {
  return Api(__func__, config, kernel, arguments)
      .Needs(config)
      .AlwaysExplain()([&](Thread& thread) {
        return WithAttributes(ShapeOf(config->gridDim, config->blockDim, config->dynamicSmemBytes),
                              config->attrs, config->numAttrs)
            .and_then([&](const LaunchShape& shape) {
              return Launch(thread, {kernel, shape, config->stream, arguments});
            });
      });
}

hipError_t hipExtLaunchMultiKernelMultiDevice(hipLaunchParams* launches, int count,
                                              unsigned flags) {
  return Api(__func__, launches, count, flags)
      .Needs(launches)
      .Positive(count)
      .Flags(flags, hipCooperativeLaunchMultiDeviceNoPreSync |
                        hipCooperativeLaunchMultiDeviceNoPostSync)([&](Thread& thread) -> Status {
        if (count > thread.platform().device_count())
          return InvalidValue("there are not {} devices", count);
        std::map<const Device*, std::pair<std::shared_ptr<Stream>, KernelWork>> planned;
        for (const hipLaunchParams& each : std::span(launches, count)) {
          const auto stream = thread.process().streams.Find(each.stream);
          const auto work = stream.and_then([&](const auto& on) {
            return PlanKernel(on->device(), each.func,
                              ShapeOf(each.gridDim, each.blockDim, each.sharedMem), each.args);
          });
          if (!work) return Propagate(work);
          if (!planned.try_emplace(work->device, *stream, *work).second)
            return Fail(Code::kInvalidDevice, "device {} has two of the launches",
                        work->device->ordinal());
        }
        Status status;
        const auto wait_unless = [&](unsigned flag) {
          for (const auto& [stream, work] : planned | std::views::values)
            status = status && (flags & flag) == 0 ? stream->Synchronize() : status;
        };
        wait_unless(hipCooperativeLaunchMultiDeviceNoPreSync);
        for (const auto& [stream, work] : planned | std::views::values)
          status = status ? Submit(*stream, work) : status;
        wait_unless(hipCooperativeLaunchMultiDeviceNoPostSync);
        return status;
      });
}

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned grid_x, unsigned grid_y,
                                 unsigned grid_z, unsigned block_x, unsigned block_y,
                                 unsigned block_z, unsigned shared_bytes, hipStream_t stream,
                                 void** arguments, void** extra) {
  return Api(__func__, function, grid_x, grid_y, grid_z, block_x, block_y, block_z, shared_bytes,
             stream, arguments, extra)
      .AlwaysExplain()([&](Thread& thread) {
        return LaunchFunction(
                   thread, {function,
                            {{grid_x, grid_y, grid_z}, {block_x, block_y, block_z}, shared_bytes},
                            stream,
                            arguments,
                            extra})
            .or_else(Recode(Code::kInvalidConfiguration, Code::kInvalidValue));
      });
}

hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t function, unsigned grid_x,
                                            unsigned grid_y, unsigned grid_z, unsigned block_x,
                                            unsigned block_y, unsigned block_z,
                                            unsigned shared_bytes, hipStream_t stream,
                                            void** arguments) {
  return Api(__func__, function, grid_x, grid_y, grid_z, block_x, block_y, block_z, shared_bytes,
             stream, arguments)
      .AlwaysExplain()([&](Thread& thread) {
        return LaunchFunction(thread, {function,
                                       {{grid_x, grid_y, grid_z},
                                        {block_x, block_y, block_z},
                                        shared_bytes,
                                        /*cooperative=*/true},
                                       stream,
                                       arguments})
            .or_else(Recode(Code::kInvalidConfiguration, Code::kInvalidValue));
      });
}

hipError_t hipDrvLaunchKernelEx(const HIP_LAUNCH_CONFIG* config, hipFunction_t function,
                                void** arguments, void** extra) {
  return Api(__func__, config, function, arguments, extra)
      .Needs(config)
      .AlwaysExplain()([&](Thread& thread) {
        const LaunchShape plain = {{config->gridDimX, config->gridDimY, config->gridDimZ},
                                   {config->blockDimX, config->blockDimY, config->blockDimZ},
                                   config->sharedMemBytes};
        return WithAttributes(plain, config->attrs, config->numAttrs)
            .and_then([&](const LaunchShape& shape) {
              return LaunchFunction(thread, {function, shape, config->hStream, arguments, extra});
            });
      });
}

hipError_t hipExtModuleLaunchKernel(hipFunction_t function, uint32_t threads_x, uint32_t threads_y,
                                    uint32_t threads_z, uint32_t block_x, uint32_t block_y,
                                    uint32_t block_z, size_t shared_bytes, hipStream_t stream,
                                    void** arguments, void** extra, hipEvent_t start,
                                    hipEvent_t stop, uint32_t flags) {
  return Api(__func__, function, threads_x, threads_y, threads_z, block_x, block_y, block_z,
             shared_bytes, stream, arguments, extra, start, stop, flags)
      .AlwaysExplain()([&](Thread& thread) {
        return ShapeOfThreads({threads_x, threads_y, threads_z}, {block_x, block_y, block_z},
                              shared_bytes)
            .and_then([&](const LaunchShape& shape) {
              return LaunchFunction(thread,
                                    {function, shape, stream, arguments, extra, start, stop});
            });
      });
}

hipError_t hipHccModuleLaunchKernel(hipFunction_t function, uint32_t threads_x, uint32_t threads_y,
                                    uint32_t threads_z, uint32_t block_x, uint32_t block_y,
                                    uint32_t block_z, size_t shared_bytes, hipStream_t stream,
                                    void** arguments, void** extra, hipEvent_t start,
                                    hipEvent_t stop) {
  return hipExtModuleLaunchKernel(function, threads_x, threads_y, threads_z, block_x, block_y,
                                  block_z, shared_bytes, stream, arguments, extra, start, stop, 0);
}

// Before HIP 7, these two had C++ linkage.
[[gnu::alias("hipExtModuleLaunchKernel")]] decltype(hipExtModuleLaunchKernel) MangledExt asm(
    "_Z24hipExtModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_"
    "j");
[[gnu::alias("hipHccModuleLaunchKernel")]] decltype(hipHccModuleLaunchKernel) MangledHcc asm(
    "_Z24hipHccModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_"
    "tS6_");

hipError_t hipConfigureCall(dim3 grid, dim3 block, size_t shared_bytes, hipStream_t stream) {
  return __hipPushCallConfiguration(grid, block, shared_bytes, stream);
}

hipError_t hipSetupArgument(const void* argument, size_t bytes, size_t offset) {
  return Api(__func__, argument, bytes, offset)
      .Needs(argument)
      .Within(offset, 0, kMostSetUp)
      .Within(bytes, 0, kMostSetUp - offset)(
          [&](Thread&) { std::memcpy(set_up.data() + offset, argument, bytes); });
}

hipError_t hipLaunchByPtr(const void* kernel) {
  return Api(__func__, kernel).AlwaysExplain()([&](Thread& thread) -> Status {
    if (configurations.count == 0)
      return Fail(Code::kMissingConfiguration, "hipConfigureCall has not been called");
    const auto [grid, block, shared_bytes, stream] = configurations.entries[--configurations.count];
    void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, set_up.data(), HIP_LAUNCH_PARAM_END};
    return Launch(thread, {kernel, ShapeOf(grid, block, shared_bytes), stream, nullptr, extra});
  });
}

}  // extern "C"
}  // namespace tripod::hip
