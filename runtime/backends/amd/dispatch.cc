// Turns a launch into a packet and its arguments.

#include "runtime/backends/amd/dispatch.h"

#include <hsa/amd_hsa_queue.h>
#include <immintrin.h>

#include <bit>
#include <cstring>

namespace tripod::amd {
namespace {

using backend::Launch;

constexpr uint16_t kDimensions = 3;

static_assert(offsetof(amdgpu::HiddenArguments, services) == 80 &&
              offsetof(amdgpu::GridSync, counters) == 32);

const Kernel& KernelOf(const Launch& launch) { return static_cast<const Kernel&>(*launch.kernel); }

// A read does not overtake the write before it, and that write follows all the others.
void AwaitPostedWrites(volatile std::byte& spare) {
  _mm_sfence();
  spare = {};
  _mm_mfence();
  [[maybe_unused]] const std::byte arrived = spare;
}

Result<uint64_t> ValueOf(Hidden kind, Context& context, Ring& ring, const Launch& launch) {
  const auto address = [](void* pointer) { return std::bit_cast<uint64_t>(pointer); };
  const auto& queue = *reinterpret_cast<const amd_queue_t*>(ring.queue());
  const bool native = KernelOf(launch).native;
  switch (kind) {
    case Hidden::kBlocksX:
    case Hidden::kBlocksY:
    case Hidden::kBlocksZ:
      return launch.grid.at(std::to_underlying(kind) - std::to_underlying(Hidden::kBlocksX));
    case Hidden::kThreadsX:
    case Hidden::kThreadsY:
    case Hidden::kThreadsZ:
      return launch.block.at(std::to_underlying(kind) - std::to_underlying(Hidden::kThreadsX));
    case Hidden::kDimensions:
      return kDimensions;
    case Hidden::kDynamicSharedBytes:
      return launch.shared_bytes;
    case Hidden::kPrivateBase:
      return queue.private_segment_aperture_base_hi;
    case Hidden::kSharedBase:
      return queue.group_segment_aperture_base_hi;
    case Hidden::kQueue:
      return address(ring.queue());
    case Hidden::kHostcall:
      if (native && !context.agent.info.has_host_atomics) {
        return Fail(Code::kNotSupported,
                    "the kernel calls the host with PCIe atomics, which this GPU's link lacks: "
                    "rebuild it with Tripod's hipcc");
      }
      return (native ? ring.HostcallBuffer() : context.services.Channels()).transform(address);
    case Hidden::kGridSync:
      return launch.cooperative ? context.services.GridSync().transform(address) : 0;
    case Hidden::kHeap:
      return context.services.Heap(native).transform(address);
    default:
      return 0;
  }
}

Status CheckLimits(const Launch& launch, size_t stack_bytes, size_t most_stack_bytes) {
  for (size_t i = 0; i < kDimensions; ++i) {
    if (const uint64_t threads = uint64_t{launch.grid.at(i)} * launch.block.at(i);
        threads > UINT32_MAX)
      return Fail(Code::kInvalidConfiguration,
                  "the grid has {} threads along {}, and the limit is {}", threads, "xyz"[i],
                  UINT32_MAX);
  }
  if (stack_bytes <= most_stack_bytes) return {};
  return Fail(Code::kLaunchOutOfResources,
              "each thread needs {} bytes of stack, and the limit is {}", stack_bytes,
              most_stack_bytes);
}

}  // namespace

size_t ArgumentRoom(const Launch& launch) {
  return KernelOf(launch).argument_bytes + 1;  // One is for AwaitPostedWrites.
}

Result<hsa_kernel_dispatch_packet_t> Prepare(Context& context, Ring& ring, const Launch& launch,
                                             std::byte* arguments) {
  const Kernel& kernel = KernelOf(launch);
  const size_t most = Services::kMostStackBytes;
  size_t stack_bytes = kernel.private_bytes;
  if (kernel.has_dynamic_stack && stack_bytes < most)
    stack_bytes = std::min(stack_bytes + context.services.limit(backend::Limit::kStackBytes), most);
  if (const Status fits = CheckLimits(launch, stack_bytes, most); !fits) return Propagate(fits);

  // The code generator and the manifest align __int128 differently.
  std::memset(arguments, 0, kernel.argument_bytes);
  for (size_t i = 0; i < launch.parameters.size(); ++i) {
    std::memcpy(arguments + kernel.parameters[i].offset,
                launch.arguments.data() + launch.parameters[i].offset, launch.parameters[i].size);
  }
  for (const auto& [kind, place] : kernel.hidden) {
    const Result<uint64_t> value = ValueOf(kind, context, ring, launch);
    if (!value) return Propagate(value);
    std::memcpy(arguments + place.offset, &*value, place.size);
  }
  if (context.agent.arguments_are_posted) AwaitPostedWrites(arguments[kernel.argument_bytes]);
  return hsa_kernel_dispatch_packet_t{
      .setup = kDimensions << HSA_KERNEL_DISPATCH_PACKET_SETUP_DIMENSIONS,
      .workgroup_size_x = static_cast<uint16_t>(launch.block[0]),
      .workgroup_size_y = static_cast<uint16_t>(launch.block[1]),
      .workgroup_size_z = static_cast<uint16_t>(launch.block[2]),
      .grid_size_x = launch.grid[0] * launch.block[0],
      .grid_size_y = launch.grid[1] * launch.block[1],
      .grid_size_z = launch.grid[2] * launch.block[2],
      .private_segment_size = static_cast<uint32_t>(stack_bytes),
      .group_segment_size = kernel.shared_bytes + launch.shared_bytes,
      .kernel_object = kernel.address,
      .kernarg_address = arguments};
}

}  // namespace tripod::amd
