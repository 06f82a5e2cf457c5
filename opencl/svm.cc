// Coarse-grained shared virtual memory, which on a GPU is managed memory. So a map only orders
// commands.

#include <bit>

#include "opencl/event.h"
#include "opencl/memory.h"

namespace tripod::opencl {
namespace {

cl_int EnqueueOrderOnly(cl_command_queue handle, bool valid, cl_command_type type,
                        const Order& order) {
  const auto queue = Queue::Find(handle);
  if (!queue) return CL_INVALID_COMMAND_QUEUE;
  return valid ? Enqueue(*queue, type, order, nullptr) : CL_INVALID_VALUE;
}

}  // namespace

extern "C" {

void* clSVMAlloc(cl_context handle, cl_svm_mem_flags flags, size_t bytes, cl_uint alignment) {
  const auto context = Context::Find(handle);
  if (!context || flags > CL_MEM_READ_ONLY || !AreValidFlags(flags) || bytes == 0 ||
      bytes > context->MostBytes() || std::popcount(alignment) > 1 ||
      alignment > kBufferAlignment) {
    return nullptr;
  }
  return context->Allocate(bytes, backend::MemoryKind::kManaged, kSharedVirtualFlag)
      .value_or(nullptr);
}

void clSVMFree(cl_context handle, void* pointer) {
  const auto context = Context::Find(handle);
  if (!context || !IsSharedVirtual(pointer)) return;
  context->Synchronize();
  std::ignore = Core().memory().Free(pointer);
}

// The freeing is a callback of a marker, and the command then waits for that as for a user event.
cl_int clEnqueueSVMFree(cl_command_queue handle, cl_uint pointer_count, void** list,
                        void (*free)(cl_command_queue, cl_uint, void**, void*), void* data,
                        cl_uint count, const cl_event* waits, cl_event* event) {
  cl_event marker = nullptr;
  const cl_int code = EnqueueOrderOnly(handle, (pointer_count == 0) == (list == nullptr),
                                       CL_COMMAND_MARKER, {count, waits, &marker});
  if (code != CL_SUCCESS) return code;
  const auto reached = Event::Find(marker);
  cl_event freed = clCreateUserEvent(reached->context.get(), nullptr);
  const cl_int enqueued =
      Enqueue(*reached->queue, CL_COMMAND_SVM_FREE, {1, &freed, event}, nullptr);
  clReleaseEvent(marker);
  const std::scoped_lock lock(reached->context->mutex);
  reached->Notify([=, context = reached->context,
                   pointers = std::vector(list, list + pointer_count)](cl_int status) mutable {
    if (status == CL_COMPLETE && free) free(handle, pointer_count, pointers.data(), data);
    for (void* pointer : pointers) {
      if (status == CL_COMPLETE && !free) clSVMFree(context.get(), pointer);
    }
    clSetUserEventStatus(freed, status);
    clReleaseEvent(freed);
  });
  return enqueued;
}

cl_int clEnqueueSVMMemcpy(cl_command_queue handle, cl_bool blocking, void* to, const void* from,
                          size_t bytes, cl_uint count, const cl_event* waits, cl_event* event) {
  const auto queue = Queue::Find(handle);
  if (!queue) return CL_INVALID_COMMAND_QUEUE;
  if (!to || !from) return CL_INVALID_VALUE;
  if (Overlap(PlaceOf(to), PlaceOf(from), {bytes, 1, 1})) return CL_MEM_COPY_OVERLAP;
  return EnqueueCopy(*queue, CL_COMMAND_SVM_MEMCPY, {count, waits, event, blocking != 0},
                     PlaceOf(to), PlaceOf(from), {bytes, 1, 1}, {});
}

cl_int clEnqueueSVMMemFill(cl_command_queue handle, void* to, const void* pattern,
                           size_t pattern_bytes, size_t bytes, cl_uint count, const cl_event* waits,
                           cl_event* event) {
  const auto queue = Queue::Find(handle);
  if (!queue) return CL_INVALID_COMMAND_QUEUE;
  if (!to || pattern_bytes == 0 || reinterpret_cast<uintptr_t>(to) % pattern_bytes != 0)
    return CL_INVALID_VALUE;
  return EnqueueFill(*queue, CL_COMMAND_SVM_MEMFILL, {count, waits, event},
                     {PlaceOf(to), {bytes, 1, 1}}, pattern, pattern_bytes, nullptr);
}

cl_int clEnqueueSVMMap(cl_command_queue queue, cl_bool blocking, cl_map_flags flags, void* pointer,
                       size_t bytes, cl_uint count, const cl_event* waits, cl_event* event) {
  return EnqueueOrderOnly(queue, pointer && bytes > 0 && flags <= CL_MAP_WRITE_INVALIDATE_REGION,
                          CL_COMMAND_SVM_MAP, {count, waits, event, blocking != 0});
}

cl_int clEnqueueSVMUnmap(cl_command_queue queue, void* pointer, cl_uint count,
                         const cl_event* waits, cl_event* event) {
  return EnqueueOrderOnly(queue, pointer != nullptr, CL_COMMAND_SVM_UNMAP, {count, waits, event});
}

cl_int clEnqueueSVMMigrateMem(cl_command_queue queue, cl_uint pointer_count, const void** pointers,
                              const size_t* /*sizes*/, cl_mem_migration_flags flags, cl_uint count,
                              const cl_event* waits, cl_event* event) {
  const bool valid = pointer_count > 0 && pointers &&
                     flags < 2 * CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED &&
                     std::all_of(pointers, pointers + pointer_count, IsSharedVirtual);
  return EnqueueOrderOnly(queue, valid, CL_COMMAND_SVM_MIGRATE_MEM, {count, waits, event});
}

}  // extern "C"
}  // namespace tripod::opencl
