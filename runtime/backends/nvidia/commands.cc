// Commands in the driver's terms, for queues and graphs alike.

#include "runtime/backends/nvidia/commands.h"

#include <map>

#include "runtime/backends/nvidia/module.h"

namespace tripod::nvidia {
namespace {

using backend::WordOperation;

static_assert(sizeof(WordOperation) == 32 && offsetof(WordOperation, wide) == 1 &&
              WordOperation::kWrite == 4);
constexpr ParameterInfo kOperation = {.offset = 0, .size = sizeof(WordOperation)};
constexpr char kWordKernel[] = R"(
.version 7.8
.target sm_70
.address_size 64
.visible .entry word(.param .align 8 .b8 operation[32]) {
  .reg .pred wide, is, holds;
  .reg .b16 kind, width;
  .reg .b64 address, value, mask, cell, bits;
  ld.param.u8 kind, [operation];
  ld.param.u8 width, [operation+1];
  ld.param.u64 address, [operation+8];
  ld.param.u64 value, [operation+16];
  ld.param.u64 mask, [operation+24];
  setp.ne.u16 wide, width, 0;
  setp.ne.u16 is, kind, 4;
  @is bra poll;
  @wide st.release.sys.u64 [address], value;
  @!wide st.release.sys.u32 [address], value;
  ret;
poll:
  @wide ld.acquire.sys.u64 cell, [address];
  @!wide ld.acquire.sys.u32 cell, [address];
  and.b64 cell, cell, mask;
  setp.ge.u64 holds, cell, value;
  setp.eq.u16 is, kind, 1;
  @is setp.eq.u64 holds, cell, value;
  and.b64 bits, cell, value;
  setp.eq.u16 is, kind, 2;
  @is setp.ne.u64 holds, bits, 0;
  or.b64 bits, cell, value;
  and.b64 bits, bits, mask;
  setp.eq.u16 is, kind, 3;
  @is setp.ne.u64 holds, bits, mask;
  @!holds bra poll;
  ret;
})";

}  // namespace

CUDA_MEMCPY3D Describe(const backend::Copy& copy) {
  const auto type = [](const backend::Region& region) {
    return region.pageable() ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_UNIFIED;
  };
  return {.srcMemoryType = type(copy.from),
          .srcHost = copy.from.start,
          .srcDevice = Address(copy.from.start),
          .srcPitch = copy.IsLinear() ? 0 : copy.from.pitch,
          .srcHeight = copy.slices == 1 ? 0 : copy.from.height,
          .dstMemoryType = type(copy.to),
          .dstHost = copy.to.start,
          .dstDevice = Address(copy.to.start),
          .dstPitch = copy.IsLinear() ? 0 : copy.to.pitch,
          .dstHeight = copy.slices == 1 ? 0 : copy.to.height,
          .WidthInBytes = copy.width,
          .Height = copy.rows,
          .Depth = copy.slices};
}

std::vector<void*> AddressesOf(const backend::Launch& launch) {
  std::vector<void*> addresses;
  for (const ParameterInfo& parameter : launch.parameters)
    addresses.push_back(const_cast<std::byte*>(&launch.arguments[parameter.offset]));
  return addresses;
}

Result<backend::Launch> AsLaunch(Context& context, const WordOperation& operation) {
  static std::mutex mutex;
  static auto& kernels = *new std::map<Context*, Kernel>;
  const std::scoped_lock lock(mutex);
  Kernel& kernel = kernels[&context];
  Status loaded;
  if (CUmodule module = nullptr; !kernel.function) {
    loaded = context.Run("loading PTX", [&] {
      const CUresult result = Cuda().cuModuleLoadDataEx(&module, kWordKernel, 0, nullptr, nullptr);
      return result == CUDA_SUCCESS ? Cuda().cuModuleGetFunction(&kernel.function, module, "word")
                                    : result;
    });
  }
  return loaded.transform([&] {
    return backend::Launch{.kernel = &kernel,
                           .grid = {1, 1, 1},
                           .block = {1, 1, 1},
                           .arguments = std::as_bytes(std::span(&operation, 1)),
                           .parameters = {&kOperation, 1}};
  });
}

}  // namespace tripod::nvidia
