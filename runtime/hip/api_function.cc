// A kernel's attributes, and how many of its blocks fit a device.

#include <algorithm>
#include <ranges>

#include "runtime/hip/api.h"
#include "runtime/hip/registry.h"

namespace tripod::hip {
namespace {

// A kernel on the current device.
struct Subject {
  static Result<Subject> Load(const Thread& thread, const void* handle) {
    return Registry::Get().FindFunction(handle).and_then([&](const auto& function) {
      return function->Load(thread.device(), std::nullopt)
          .transform([&](const LoadedKernel& kernel) {
            return Subject{&thread.device(), function, kernel};
          });
    });
  }

  [[nodiscard]] int most_threads() const {
    return static_cast<int>(std::min(kernel.info->max_threads, kernel.code->max_threads));
  }
  [[nodiscard]] int most_dynamic_bytes() const {
    return device->info().shared_bytes_per_block - static_cast<int>(kernel.code->shared_bytes);
  }

  [[nodiscard]] hipFuncAttributes Attributes() const {
    const int version = device->info().target.processor->capability();
    const int asked = function->most_dynamic_bytes;
    return {.binaryVersion = version,
            .constSizeBytes = kernel.code->constant_bytes,
            .localSizeBytes = kernel.code->private_bytes,
            .maxDynamicSharedSizeBytes = asked < 0 ? most_dynamic_bytes() : asked,
            .maxThreadsPerBlock = most_threads(),
            .numRegs = static_cast<int>(kernel.code->registers),
            .preferredShmemCarveout = std::max(function->shared_carveout.load(), 0),
            .ptxVersion = version,
            .sharedSizeBytes = kernel.code->shared_bytes};
  }

  [[nodiscard]] Result<int> Blocks(int threads, size_t shared_bytes) const {
    if (std::cmp_greater(threads, kernel.info->max_threads) ||
        std::cmp_greater(shared_bytes, most_dynamic_bytes())) {
      return 0;
    }
    if (threads <= most_threads())
      return device->backend().Occupancy(*kernel.code, threads, shared_bytes);
    // A launch of so large a block would get code with fewer registers.
    return function->Load(*device, backend::Extent{static_cast<uint32_t>(threads), 1, 1})
        .and_then([&](const LoadedKernel& leaner) -> Result<int> {
          if (std::cmp_greater(threads, leaner.code->max_threads)) return 0;
          return device->backend().Occupancy(*leaner.code, threads, shared_bytes);
        });
  }

  Device* device;
  std::shared_ptr<Function> function;
  LoadedKernel kernel;
};

// The most dynamic shared memory with which `blocks` are resident, or as many as can be with none.
Result<size_t> MostSharedBytes(const Subject& subject, int blocks, int threads) {
  return subject.Blocks(threads, 0).and_then([&](int most) -> Result<size_t> {
    if (most == 0) return InvalidValue("no block of {} threads fits the device", threads);
    const auto sizes = std::views::iota(0, subject.most_dynamic_bytes() + 1);
    const auto fits = [&](int size) {
      return subject.Blocks(threads, size).value_or(0) >= std::min(blocks, most);
    };
    return std::ranges::partition_point(sizes, fits) - sizes.begin() - 1;
  });
}

// The largest block of those that keep the most threads resident, and the grid that fills the
// device.
Status ChooseShape(const Subject& subject, size_t shared_bytes, int limit, int& grid, int& block) {
  const int warp = subject.device->info().warp_size;
  int most_resident = 0;
  grid = block = 0;
  for (int threads = limit > 0 ? std::min(limit, subject.most_threads()) : subject.most_threads();
       threads > 0; threads = (threads - 1) / warp * warp) {
    const Result<int> blocks = subject.Blocks(threads, shared_bytes);
    if (!blocks) return Propagate(blocks);
    if (*blocks * threads <= most_resident) continue;
    most_resident = *blocks * threads;
    grid = *blocks * subject.device->info().compute_units;
    block = threads;
  }
  return {};
}

const char* NameOf(const void* kernel) {
  return Registry::Get()
      .FindFunction(kernel)
      .transform([](const auto& function) { return function->name().c_str(); })
      .value_or(nullptr);
}

}  // namespace

extern "C" {

hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, const void* kernel) {
  return Api(__func__, attributes, kernel).Store(attributes, [&](Thread& thread) {
    return Subject::Load(thread, kernel).transform(&Subject::Attributes);
  });
}

hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute attribute,
                               hipFunction_t function) {
  return Api(__func__, value, attribute, function)
      .Within(attribute, 0, HIP_FUNC_ATTRIBUTE_MAX - 1)
      .Store(value, [&](Thread& thread) {
        return Subject::Load(thread, function)
            .transform(&Subject::Attributes)
            .transform([&](const hipFuncAttributes& all) {
              const int in_order[] = {all.maxThreadsPerBlock,
                                      static_cast<int>(all.sharedSizeBytes),
                                      static_cast<int>(all.constSizeBytes),
                                      static_cast<int>(all.localSizeBytes),
                                      all.numRegs,
                                      all.ptxVersion,
                                      all.binaryVersion,
                                      all.cacheModeCA,
                                      all.maxDynamicSharedSizeBytes,
                                      all.preferredShmemCarveout};
              return in_order[attribute];
            })
            .or_else(Recode<int>(Code::kInvalidFunction, Code::kInvalidHandle));
      });
}

// Every kernel may use all shared memory without asking, so a valid request is already met.
hipError_t hipFuncSetAttribute(const void* kernel, hipFuncAttribute attribute, int value) {
  return Api(__func__, kernel, attribute, value)
      .Within(attribute, hipFuncAttributeMaxDynamicSharedMemorySize,
              hipFuncAttributeMax)([&](Thread& thread) {
        return Subject::Load(thread, kernel).and_then([&](const Subject& subject) -> Status {
          if (attribute == hipFuncAttributeMax) return {};  // As in AMD's runtime.
          const bool is_size = attribute == hipFuncAttributeMaxDynamicSharedMemorySize;
          const int least = is_size ? 0 : -1;
          const int most = is_size ? subject.most_dynamic_bytes() : 100;
          if (value < least || value > most)
            return InvalidValue("the value is {}, but must be from {} to {}", value, least, most);
          (is_size ? subject.function->most_dynamic_bytes : subject.function->shared_carveout) =
              value;
          return {};
        });
      });
}

hipError_t hipFuncSetCacheConfig(const void* kernel, hipFuncCache_t config) {
  return Api(__func__, kernel, config)
      .Within(config, hipFuncCachePreferNone, hipFuncCachePreferEqual)([&](Thread&) {
        return Registry::Get().FindFunction(kernel).transform([](const auto&) {});
      });
}

hipError_t hipFuncSetSharedMemConfig(const void* kernel, hipSharedMemConfig config) {
  return Api(__func__, kernel, config)
      .Within(config, hipSharedMemBankSizeDefault, hipSharedMemBankSizeEightByte)([&](Thread&) {
        return Registry::Get().FindFunction(kernel).transform([](const auto&) {});
      });
}

hipError_t hipGetFuncBySymbol(hipFunction_t* function, const void* kernel) {
  return Api(__func__, function, kernel).Store(function, [&](Thread&) {
    return Registry::Get().Name(kernel);
  });
}

const char* hipKernelNameRef(hipFunction_t function) { return NameOf(function); }

const char* hipKernelNameRefByPtr(const void* kernel, hipStream_t /*stream*/) {
  return NameOf(kernel);
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* kernel,
                                                                 int threads, size_t shared_bytes,
                                                                 unsigned flags) {
  return Api(__func__, blocks, kernel, threads, shared_bytes, flags)
      .Positive(threads)
      .Flags(flags, hipOccupancyDisableCachingOverride)
      .Store(blocks, [&](Thread& thread) {
        return Subject::Load(thread, kernel).and_then([&](const Subject& subject) {
          return subject.Blocks(threads, shared_bytes);
        });
      });
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel,
                                                        int threads, size_t shared_bytes) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, kernel, threads,
                                                               shared_bytes, hipOccupancyDefault);
}

hipError_t hipOccupancyAvailableDynamicSMemPerBlock(size_t* bytes, const void* kernel, int blocks,
                                                    int threads) {
  return Api(__func__, bytes, kernel, blocks, threads)
      .Positive(blocks)
      .Positive(threads)
      .Store(bytes, [&](Thread& thread) {
        return Subject::Load(thread, kernel).and_then([&](const Subject& subject) {
          return MostSharedBytes(subject, blocks, threads);
        });
      });
}

hipError_t hipOccupancyMaxPotentialBlockSize(int* grid, int* block, const void* kernel,
                                             size_t shared_bytes, int limit) {
  return Api(__func__, grid, block, kernel, shared_bytes, limit)
      .Needs(grid, block)([&](Thread& thread) {
        return Subject::Load(thread, kernel).and_then([&](const Subject& subject) {
          return ChooseShape(subject, shared_bytes, limit, *grid, *block);
        });
      });
}

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int* blocks, hipFunction_t function, int threads, size_t shared_bytes, unsigned flags) {
  return Api(__func__, blocks, function, threads, shared_bytes, flags)
      .Needs(function)
      .Positive(threads)
      .Flags(flags, hipOccupancyDisableCachingOverride)
      .Store(blocks, [&](Thread& thread) {
        return Subject::Load(thread, function).and_then([&](const Subject& subject) {
          return subject.Blocks(threads, shared_bytes);
        });
      });
}

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, hipFunction_t function,
                                                              int threads, size_t shared_bytes) {
  return hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
      blocks, function, threads, shared_bytes, hipOccupancyDefault);
}

hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int* grid, int* block,
                                                            hipFunction_t function,
                                                            size_t shared_bytes, int limit,
                                                            unsigned flags) {
  return Api(__func__, grid, block, function, shared_bytes, limit, flags)
      .Needs(grid, block, function)
      .Flags(flags, hipOccupancyDisableCachingOverride)([&](Thread& thread) {
        return Subject::Load(thread, function).and_then([&](const Subject& subject) {
          return ChooseShape(subject, shared_bytes, limit, *grid, *block);
        });
      });
}

hipError_t hipModuleOccupancyMaxPotentialBlockSize(int* grid, int* block, hipFunction_t function,
                                                   size_t shared_bytes, int limit) {
  return hipModuleOccupancyMaxPotentialBlockSizeWithFlags(grid, block, function, shared_bytes,
                                                          limit, hipOccupancyDefault);
}

}  // extern "C"
}  // namespace tripod::hip
