// Commands that copy, fill and migrate buffers.

#include <bit>

#include "opencl/memory.h"

namespace tripod::opencl {
namespace {

// One end of a rectangular copy, as the program gives it.
struct Rectangle {
  const size_t* origin;
  size_t row;
  size_t slice;
};

Outcome<Part> PartOf(const void* start, size_t limit, const Rectangle& given,
                     const size_t* region) {
  if (!start || !given.origin || !region || std::ranges::contains(region, region + 3, 0))
    return Refusal(CL_INVALID_VALUE);
  using Wide = unsigned __int128;
  const Box box = {region[0], region[1], region[2]};
  const size_t row = given.row != 0 ? given.row : box[0];
  const Wide slice = given.slice != 0 ? given.slice : Wide{row} * box[1];
  if (row < box[0] || slice < Wide{row} * box[1] || slice % row != 0 || slice > SIZE_MAX)
    return Refusal(CL_INVALID_VALUE);
  const std::array<Wide, 3> steps = {1, row, slice};
  Wide end = 1;
  for (size_t i = 0; i < box.size(); ++i) {
    const Wide last = Wide{given.origin[i]} + box[i] - 1;
    end += last * steps[i];
    if (last > limit || end > limit) return Refusal(CL_INVALID_VALUE);
  }
  return Part{PlaceOf(start, row, slice).At({given.origin[0], given.origin[1], given.origin[2]}),
              box};
}

Outcome<Part> PartOf(const Memory& buffer, const Rectangle& given, const size_t* region) {
  return PartOf(buffer.place.start, buffer.bytes, given, region);
}

// `part_of` gives the buffer's end.
template <typename PartOfBuffer>
cl_int Exchange(cl_command_queue queue, cl_mem buffer, cl_command_type type, const Order& order,
                PartOfBuffer part_of, const Outcome<Part>& host) {
  const Outcome<Target> target = FindTarget(queue, buffer, Expect::kBuffer);
  if (!target) return target.error();
  const Outcome<Part> part = part_of(*target->memory);
  if (!part || !host || !host->place.start) return CL_INVALID_VALUE;
  const bool reads = type == CL_COMMAND_READ_BUFFER || type == CL_COMMAND_READ_BUFFER_RECT;
  if (!target->memory->HostMay(reads, !reads)) return CL_INVALID_OPERATION;
  return EnqueueCopy(*target->queue, type, order, (reads ? host : part)->place,
                     (reads ? part : host)->place, part->box, {target->memory});
}

template <typename ToPart, typename FromPart>
cl_int CopyBetween(cl_command_queue queue, cl_mem destination, cl_mem source, cl_command_type type,
                   const Order& order, ToPart to_part, FromPart from_part) {
  const Outcome<Target> to = FindTarget(queue, destination, Expect::kBuffer);
  const Outcome<Target> from = FindTarget(queue, source, Expect::kBuffer);
  if (!to || !from) return from.error_or(to.error_or(CL_SUCCESS));
  const Outcome<Part> there = to_part(*to->memory);
  const Outcome<Part> here = from_part(*from->memory);
  if (!there || !here) return CL_INVALID_VALUE;
  if (to->memory == from->memory && there->place.row != here->place.row &&
      there->place.slice != here->place.slice)
    return CL_INVALID_VALUE;
  if (Overlap(there->place, here->place, here->box)) return CL_MEM_COPY_OVERLAP;
  return EnqueueCopy(*to->queue, type, order, there->place, here->place, here->box,
                     {to->memory, from->memory});
}

auto Range(size_t offset, size_t bytes) {
  return [=](const Memory& buffer) { return PartOfBuffer(buffer, offset, bytes); };
}

auto Region(const Rectangle& given, const size_t* region) {
  return [=](const Memory& buffer) { return PartOf(buffer, given, region); };
}

}  // namespace

cl_int EnqueueCopy(Queue& queue, cl_command_type type, const Order& order, const Place& to,
                   const Place& from, const Box& box, std::array<std::shared_ptr<Memory>, 2> keep) {
  return Enqueue(queue, type, order, [=, keep = std::move(keep)](Stream& stream) {
    return to.start == from.start ? Status() : Copy(stream, to, from, box);
  });
}

cl_int EnqueueFill(Queue& queue, cl_command_type type, const Order& order, const Part& to,
                   const void* pattern, size_t pattern_bytes, std::shared_ptr<Memory> keep) {
  if (!pattern || !std::has_single_bit(pattern_bytes) || pattern_bytes > kBufferAlignment ||
      to.box[0] % pattern_bytes != 0)
    return CL_INVALID_VALUE;
  const auto* first = static_cast<const std::byte*>(pattern);
  return Enqueue(queue, type, order,
                 [to, bytes = std::vector(first, first + pattern_bytes), keep = std::move(keep)](
                     Stream& stream) { return Fill(stream, to.place, bytes, to.box); });
}

extern "C" {

cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                           size_t bytes, void* host, cl_uint count, const cl_event* waits,
                           cl_event* event) {
  return Exchange(queue, buffer, CL_COMMAND_READ_BUFFER, {count, waits, event, blocking != 0},
                  Range(offset, bytes), Part{PlaceOf(host)});
}

cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                            size_t bytes, const void* host, cl_uint count, const cl_event* waits,
                            cl_event* event) {
  return Exchange(queue, buffer, CL_COMMAND_WRITE_BUFFER, {count, waits, event, blocking != 0},
                  Range(offset, bytes), Part{PlaceOf(host)});
}

cl_int clEnqueueReadBufferRect(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                               const size_t* origin, const size_t* host_origin,
                               const size_t* region, size_t row, size_t slice, size_t host_row,
                               size_t host_slice, void* host, cl_uint count, const cl_event* waits,
                               cl_event* event) {
  return Exchange(queue, buffer, CL_COMMAND_READ_BUFFER_RECT, {count, waits, event, blocking != 0},
                  Region({origin, row, slice}, region),
                  PartOf(host, PTRDIFF_MAX, {host_origin, host_row, host_slice}, region));
}

cl_int clEnqueueWriteBufferRect(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                                const size_t* origin, const size_t* host_origin,
                                const size_t* region, size_t row, size_t slice, size_t host_row,
                                size_t host_slice, const void* host, cl_uint count,
                                const cl_event* waits, cl_event* event) {
  return Exchange(queue, buffer, CL_COMMAND_WRITE_BUFFER_RECT, {count, waits, event, blocking != 0},
                  Region({origin, row, slice}, region),
                  PartOf(host, PTRDIFF_MAX, {host_origin, host_row, host_slice}, region));
}

cl_int clEnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset,
                           size_t to_offset, size_t bytes, cl_uint count, const cl_event* waits,
                           cl_event* event) {
  return CopyBetween(queue, to, from, CL_COMMAND_COPY_BUFFER, {count, waits, event},
                     Range(to_offset, bytes), Range(from_offset, bytes));
}

cl_int clEnqueueCopyBufferRect(cl_command_queue queue, cl_mem from, cl_mem to,
                               const size_t* from_origin, const size_t* to_origin,
                               const size_t* region, size_t from_row, size_t from_slice,
                               size_t to_row, size_t to_slice, cl_uint count, const cl_event* waits,
                               cl_event* event) {
  return CopyBetween(queue, to, from, CL_COMMAND_COPY_BUFFER_RECT, {count, waits, event},
                     Region({to_origin, to_row, to_slice}, region),
                     Region({from_origin, from_row, from_slice}, region));
}

cl_int clEnqueueFillBuffer(cl_command_queue queue, cl_mem buffer, const void* pattern,
                           size_t pattern_bytes, size_t offset, size_t bytes, cl_uint count,
                           const cl_event* waits, cl_event* event) {
  const Outcome<Target> target = FindTarget(queue, buffer, Expect::kBuffer);
  if (!target) return target.error();
  const Outcome<Part> part = PartOfBuffer(*target->memory, offset, bytes);
  if (!part || pattern_bytes == 0 || offset % pattern_bytes != 0) return CL_INVALID_VALUE;
  return EnqueueFill(*target->queue, CL_COMMAND_FILL_BUFFER, {count, waits, event}, *part, pattern,
                     pattern_bytes, target->memory);
}

// Every device of a context can already use its memory, which moves by itself if it must.
cl_int clEnqueueMigrateMemObjects(cl_command_queue handle, cl_uint memory_count,
                                  const cl_mem* memories, cl_mem_migration_flags flags,
                                  cl_uint count, const cl_event* waits, cl_event* event) {
  const auto queue = Queue::Find(handle);
  if (!queue) return CL_INVALID_COMMAND_QUEUE;
  if (memory_count == 0 || !memories || flags >= 2 * CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED)
    return CL_INVALID_VALUE;
  for (cl_mem memory : std::span(memories, memory_count)) {
    if (const Outcome<Target> target = FindTarget(handle, memory, Expect::kEither); !target)
      return target.error();
  }
  return Enqueue(*queue, CL_COMMAND_MIGRATE_MEM_OBJECTS, {count, waits, event}, nullptr);
}

}  // extern "C"
}  // namespace tripod::opencl
