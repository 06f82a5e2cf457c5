// Launching kernels.

#include "runtime/core/launch.h"

#include "device_lib/opencl/abi.h"
#include "opencl/kernel.h"
#include "runtime/core/run.h"

namespace tripod::opencl {
namespace {

struct Range {
  cl_uint dimensions;
  Box offset = {};
  Box global = {1, 1, 1};
  Box local = {1, 1, 1};
};

// Along each axis in turn, the largest size that divides the range, and at best whole warps.
Box ChooseLocalSize(const Box& global, const Device& device, size_t most) {
  Box local = {1, 1, 1};
  size_t room = std::min(most, kUsualThreads);
  // A tile lets the CPU lay its lanes along whichever axis the memory runs.
  constexpr Box kTile = {32, 8, 1};
  if (device.info().shares_host_memory && room >= kTile[0] * kTile[1] &&
      global[0] % kTile[0] == 0 && global[1] % kTile[1] == 0) {
    return kTile;
  }
  for (size_t axis = 0; axis < local.size(); ++axis) {
    const size_t lanes = device.info().warp_size;
    const size_t step = axis == 0 && global[0] % lanes == 0 && room >= lanes ? lanes : 1;
    size_t size = std::min<size_t>(room, device.info().max_block[axis]) / step * step;
    while (global[axis] % size != 0) size -= step;
    local[axis] = size;
    room /= size;
  }
  return local;
}

Outcome<Range> CheckRange(const Kernel& kernel, const Device& device, cl_uint dimensions,
                          const size_t* offset, const size_t* global, const size_t* local) {
  if (dimensions < 1 || dimensions > 3) return Refusal(CL_INVALID_WORK_DIMENSION);
  Range range = {dimensions};
  for (cl_uint i = 0; i < dimensions; ++i) {
    range.global[i] = global ? global[i] : 0;
    if (offset) range.offset[i] = offset[i];
    if (local) range.local[i] = local[i];
    if (range.offset[i] + range.global[i] < range.offset[i])
      return Refusal(CL_INVALID_GLOBAL_OFFSET);
  }
  const auto [x, y, z] = kernel.description.required_size;
  const size_t most = kernel.MostThreads(device);
  if (!local) range.local = x != 0 ? Box{x, y, z} : ChooseLocalSize(range.global, device, most);
  if (x != 0 && range.local != Box{x, y, z}) return Refusal(CL_INVALID_WORK_GROUP_SIZE);
  for (size_t i = 0; i < range.local.size(); ++i) {
    if (range.local[i] > device.info().max_block[i]) return Refusal(CL_INVALID_WORK_ITEM_SIZE);
    if (range.local[i] == 0 || range.global[i] % range.local[i] != 0)
      return Refusal(CL_INVALID_WORK_GROUP_SIZE);
  }
  if (range.local[0] * range.local[1] * range.local[2] > most)
    return Refusal(CL_INVALID_WORK_GROUP_SIZE);
  return range;
}

// One launch for each part of the range that fits the device's grid.
Result<std::vector<Work>> Plan(const Kernel& kernel, const Device& device, const Range& range) {
  std::vector<uint32_t> local_offsets(kernel.arguments.size());
  std::vector<void*> addresses;
  LaunchShape shape = {};
  for (auto [argument, offset] : std::views::zip(kernel.arguments, local_offsets)) {
    addresses.push_back(argument.local_bytes == 0
                            ? static_cast<void*>(const_cast<char*>(argument.bytes.data()))
                            : &offset);
    if (argument.local_bytes == 0) continue;
    // No type is more aligned than it is large.
    const size_t alignment =
        std::min<size_t>(std::bit_floor(argument.local_bytes), kLocalAlignment);
    offset = (shape.shared_bytes + alignment - 1) / alignment * alignment;
    shape.shared_bytes = offset + std::min<size_t>(argument.local_bytes, INT32_MAX);
  }
  std::array<uint64_t, kLaunchValues> values = {range.dimensions};
  for (uint64_t& value : values) addresses.push_back(&value);
  for (size_t i = 0; i < range.local.size(); ++i) {
    values[kOffset + i] = range.offset[i];
    values[kGroups + i] = range.global[i] / range.local[i];
    shape.block[i] = range.local[i];
  }

  std::vector<Work> launches;
  const backend::Extent& most = device.info().max_grid;
  const std::span first = std::span(values).subspan(kFirstGroup);
  const std::span groups = std::span(values).subspan(kGroups);
  for (first[2] = 0; first[2] < groups[2]; first[2] += most[2]) {
    for (first[1] = 0; first[1] < groups[1]; first[1] += most[1]) {
      for (first[0] = 0; first[0] < groups[0]; first[0] += most[0]) {
        for (size_t i = 0; i < most.size(); ++i)
          shape.grid[i] = std::min<uint64_t>(groups[i] - first[i], most[i]);
        Result<KernelWork> launch =
            PlanLaunch(*device.core, kernel.function, shape, {.each = addresses.data()});
        if (!launch) return Propagate(launch);
        launches.emplace_back(*std::move(launch));
      }
    }
  }
  return launches;
}

cl_int Launch(cl_command_queue queue_handle, cl_kernel kernel_handle, cl_command_type type,
              const Order& order, cl_uint dimensions, const size_t* offset, const size_t* global,
              const size_t* local) {
  const auto queue = Queue::Find(queue_handle);
  if (!queue) return CL_INVALID_COMMAND_QUEUE;
  const auto kernel = Kernel::Find(kernel_handle);
  if (!kernel) return CL_INVALID_KERNEL;
  if (kernel->program->context != queue->context) return CL_INVALID_CONTEXT;
  if (!std::ranges::contains(kernel->program->devices, queue->device))
    return CL_INVALID_PROGRAM_EXECUTABLE;
  std::vector<std::shared_ptr<Memory>> keep;
  for (const Argument& argument : kernel->arguments) {
    if (!argument.is_set) return CL_INVALID_KERNEL_ARGS;
    if (auto memory = argument.memory.lock()) keep.push_back(std::move(memory));
  }
  const Outcome<Range> range =
      CheckRange(*kernel, *queue->device, dimensions, offset, global, local);
  if (!range) return range.error();
  Result<std::vector<Work>> launches = Plan(*kernel, *queue->device, *range);
  if (!launches) return CodeOf(Propagate(launches));
  return Enqueue(*queue, type, order,
                 [launches = *std::move(launches), keep = std::move(keep)](Stream& stream) {
                   Status status;
                   for (const Work& launch : launches)
                     status = status.and_then([&] { return Run(stream, launch); });
                   return status;
                 });
}

}  // namespace

extern "C" {

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                              const size_t* offset, const size_t* global, const size_t* local,
                              cl_uint count, const cl_event* waits, cl_event* event) {
  return Launch(queue, kernel, CL_COMMAND_NDRANGE_KERNEL, {count, waits, event}, dimensions, offset,
                global, local);
}

cl_int clEnqueueTask(cl_command_queue queue, cl_kernel kernel, cl_uint count, const cl_event* waits,
                     cl_event* event) {
  const size_t one = 1;
  return Launch(queue, kernel, CL_COMMAND_TASK, {count, waits, event}, 1, nullptr, &one, &one);
}

}  // extern "C"
}  // namespace tripod::opencl
