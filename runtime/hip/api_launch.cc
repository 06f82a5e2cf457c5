// Launching kernels, and their attributes.

#include <algorithm>
#include <array>

#include "runtime/core/launch.h"
#include "runtime/hip/api.h"
#include "runtime/hip/registry.h"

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

backend::Extent ExtentOf(dim3 extent) { return {extent.x, extent.y, extent.z}; }

Status Launch(const Thread& thread, const void* kernel, const LaunchShape& shape, void** arguments,
              hipStream_t stream) {
  return Registry::Get().FindFunction(kernel).and_then([&](Function* function) {
    return thread.GetStream(stream).and_then(
        [&](const auto& on) { return EnqueueKernel(*on, *function, shape, arguments); });
  });
}

Result<LoadedKernel> LoadForAttributes(const Thread& thread, const void* kernel) {
  // Attributes do not depend on the block. This is the shape most likely to be launched next.
  constexpr backend::Extent kUsualBlock = {256, 1, 1};
  return Registry::Get().FindFunction(kernel).and_then(
      [&](Function* function) { return function->Load(thread.device(), kUsualBlock); });
}

int MostDynamicBytes(const Thread& thread, const LoadedKernel& kernel) {
  return thread.device().info().shared_bytes_per_block -
         static_cast<int>(kernel.code->shared_bytes);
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
  *grid = entry.grid;
  *block = entry.block;
  *shared_bytes = entry.shared_bytes;
  *stream = entry.stream;
  return present ? hipSuccess : hipErrorMissingConfiguration;
}

hipError_t hipLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                           size_t shared_bytes, hipStream_t stream) {
  return Api(__func__, kernel, grid, block, arguments, shared_bytes, stream)
      .AlwaysExplain()([&](Thread& thread) {
        return Launch(thread, kernel, {ExtentOf(grid), ExtentOf(block), shared_bytes}, arguments,
                      stream);
      });
}

hipError_t hipLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                                      unsigned shared_bytes, hipStream_t stream) {
  return Api(__func__, kernel, grid, block, arguments, shared_bytes, stream)
      .AlwaysExplain()([&](Thread& thread) {
        return Launch(thread, kernel,
                      {ExtentOf(grid), ExtentOf(block), shared_bytes, /*cooperative=*/true},
                      arguments, stream);
      });
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel,
                                                        int threads, size_t shared_bytes) {
  return Api(__func__, blocks, kernel, threads, shared_bytes)([&](Thread& thread) -> Status {
    if (!blocks) return InvalidValue("blocks is null");
    if (threads <= 0) return InvalidValue("a block of {} threads", threads);
    return LoadForAttributes(thread, kernel)
        .and_then([&](const LoadedKernel& loaded) {
          return thread.device().backend().Occupancy(*loaded.code, threads, shared_bytes);
        })
        .transform(StoreIn(blocks));
  });
}

hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, const void* kernel) {
  return Api(__func__, attributes, kernel)([&](Thread& thread) -> Status {
    if (!attributes) return InvalidValue("attributes is null");
    return LoadForAttributes(thread, kernel).transform([&](const LoadedKernel& loaded) {
      const int version = (10 * thread.device().info().major) + thread.device().info().minor;
      *attributes = {.binaryVersion = version,
                     .constSizeBytes = loaded.code->constant_bytes,
                     .localSizeBytes = loaded.code->private_bytes,
                     .maxDynamicSharedSizeBytes = MostDynamicBytes(thread, loaded),
                     .maxThreadsPerBlock = static_cast<int>(
                         std::min(loaded.info->max_threads, loaded.code->max_threads)),
                     .numRegs = static_cast<int>(loaded.code->registers),
                     .ptxVersion = version,
                     .sharedSizeBytes = loaded.code->shared_bytes};
    });
  });
}

// Every kernel may use all shared memory without asking, so a valid request is already met.
hipError_t hipFuncSetAttribute(const void* kernel, hipFuncAttribute attribute, int value) {
  return Api(__func__, kernel, attribute, value)([&](Thread& thread) {
    return LoadForAttributes(thread, kernel).and_then([&](const LoadedKernel& loaded) -> Status {
      const bool is_size = attribute == hipFuncAttributeMaxDynamicSharedMemorySize;
      if (!is_size && attribute != hipFuncAttributePreferredSharedMemoryCarveout)
        return InvalidValue("unknown attribute {}", +attribute);
      const int least = is_size ? 0 : -1;
      const int most = is_size ? MostDynamicBytes(thread, loaded) : 100;
      if (value < least || value > most)
        return InvalidValue("the value is {}, but must be from {} to {}", value, least, most);
      return {};
    });
  });
}

}  // extern "C"
}  // namespace tripod::hip
