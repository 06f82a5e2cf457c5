// Mapping buffers and images. Memory that the host cannot use as it is, is copied out and back.

#include "opencl/memory.h"

namespace tripod::opencl {
namespace {

Outcome<void*> Map(const Target& target, cl_command_type type, const Order& order,
                   cl_map_flags flags, const Outcome<Part>& part) {
  Memory& memory = *target.memory;
  const bool discards = flags == CL_MAP_WRITE_INVALIDATE_REGION;
  if (!part || part->box[0] == 0 || (!discards && flags > (CL_MAP_READ | CL_MAP_WRITE)))
    return Refusal(CL_INVALID_VALUE);
  if (!memory.HostMay(flags & CL_MAP_READ, flags > CL_MAP_READ))
    return Refusal(CL_INVALID_OPERATION);
  const Outcome<std::byte*> view = memory.HostView();
  if (!view) return Refusal(CL_MAP_FAILURE);
  const Place host = {*view + (part->place.start - memory.place.start), part->place.row,
                      part->place.slice};
  const cl_int code = EnqueueCopy(*target.queue, type, order, host, discards ? host : part->place,
                                  part->box, {target.memory});
  if (code != CL_SUCCESS) return Refusal(code);
  const std::scoped_lock lock(memory.mutex);
  memory.mappings.emplace_back(host, part->place, part->box, flags != CL_MAP_READ);
  return host.start;
}

void* Mapped(const Outcome<void*>& pointer, cl_int* error) {
  if (error) *error = pointer.error_or(CL_SUCCESS);
  return pointer.value_or(nullptr);
}

}  // namespace

extern "C" {

void* clEnqueueMapBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                         cl_map_flags flags, size_t offset, size_t bytes, cl_uint count,
                         const cl_event* waits, cl_event* event, cl_int* error) {
  const auto map = [&](const Target& target) {
    return Map(target, CL_COMMAND_MAP_BUFFER, {count, waits, event, blocking != 0}, flags,
               PartOfBuffer(*target.memory, offset, bytes));
  };
  return Mapped(FindTarget(queue, buffer, Expect::kBuffer).and_then(map), error);
}

void* clEnqueueMapImage(cl_command_queue queue, cl_mem image, cl_bool blocking, cl_map_flags flags,
                        const size_t* origin, const size_t* region, size_t* row, size_t* slice,
                        cl_uint count, const cl_event* waits, cl_event* event, cl_int* error) {
  const auto map = [&](const Target& target) -> Outcome<void*> {
    const Memory& memory = *target.memory;
    if (!row || (!slice && HasSlices(memory.type))) return Refusal(CL_INVALID_VALUE);
    *row = memory.place.row;
    if (slice) *slice = HasSlices(memory.type) ? memory.place.slice : 0;
    return Map(target, CL_COMMAND_MAP_IMAGE, {count, waits, event, blocking != 0}, flags,
               PartOfImage(memory, origin, region));
  };
  return Mapped(FindTarget(queue, image, Expect::kImage).and_then(map), error);
}

cl_int clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem handle, void* pointer, cl_uint count,
                               const cl_event* waits, cl_event* event) {
  const Outcome<Target> target = FindTarget(queue, handle, Expect::kEither);
  if (!target) return target.error();
  Memory& memory = *target->memory;
  const std::scoped_lock lock(memory.mutex);
  const auto found =
      std::ranges::find(memory.mappings, pointer,
                        [](const Memory::Mapping& each) -> void* { return each.host.start; });
  if (found == memory.mappings.end()) return CL_INVALID_VALUE;
  const cl_int code =
      EnqueueCopy(*target->queue, CL_COMMAND_UNMAP_MEM_OBJECT, {count, waits, event}, found->device,
                  found->writes ? found->host : found->device, found->box, {target->memory});
  if (code == CL_SUCCESS) memory.mappings.erase(found);
  return code;
}

}  // extern "C"
}  // namespace tripod::opencl
