// Memory objects, and the creation of buffers.

#include "opencl/memory.h"

#include <bit>

#include "runtime/check/lent_memory.h"

namespace tripod::opencl {
namespace {

constexpr cl_mem_flags kDeviceAccess = CL_MEM_READ_WRITE | CL_MEM_WRITE_ONLY | CL_MEM_READ_ONLY;
constexpr cl_mem_flags kHostAccess =
    CL_MEM_HOST_WRITE_ONLY | CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_NO_ACCESS;
constexpr cl_mem_flags kHostPointer =
    CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR | CL_MEM_COPY_HOST_PTR;

// A part may allow no more than its parent does.
Outcome<cl_mem_flags> Inherit(cl_mem_flags own, cl_mem_flags parent) {
  if (own & kHostPointer) return Refusal(CL_INVALID_VALUE);
  cl_mem_flags flags = own | (parent & kHostPointer);
  for (const cl_mem_flags group : {kDeviceAccess, kHostAccess}) {
    const cl_mem_flags limit = parent & group & ~CL_MEM_READ_WRITE;
    if (limit != 0 && (own & group & ~limit & ~CL_MEM_HOST_NO_ACCESS) != 0)
      return Refusal(CL_INVALID_VALUE);
    if ((own & group) == 0) flags |= parent & group;
  }
  return flags;
}

Outcome<std::shared_ptr<Memory>> CreateBuffer(cl_context context,
                                              const cl_mem_properties* properties,
                                              cl_mem_flags flags, size_t bytes, void* host) {
  auto buffer = std::make_shared<Memory>();
  if (const cl_int code = buffer->Describe(context, properties, flags, host); code != CL_SUCCESS)
    return Refusal(code);
  if (bytes == 0 || bytes > buffer->context->MostBytes()) return Refusal(CL_INVALID_BUFFER_SIZE);
  buffer->bytes = bytes;
  if (const cl_int code = buffer->Populate(PlaceOf(host), {bytes, 1, 1}); code != CL_SUCCESS)
    return Refusal(code);
  return buffer;
}

Outcome<std::shared_ptr<Memory>> CreateSubBuffer(cl_mem whole, cl_mem_flags flags,
                                                 cl_buffer_create_type type,
                                                 const cl_buffer_region* region) {
  auto buffer = std::make_shared<Memory>();
  const auto& parent = buffer->parent = Memory::Find(whole);
  if (!parent || parent->parent || parent->image) return Refusal(CL_INVALID_MEM_OBJECT);
  if (const cl_int code = buffer->Describe(parent->context.get(), nullptr, flags, nullptr);
      code != CL_SUCCESS)
    return Refusal(code);
  if (type != CL_BUFFER_CREATE_TYPE_REGION || !region ||
      !PartOfBuffer(*parent, region->origin, region->size))
    return Refusal(CL_INVALID_VALUE);
  if (region->size == 0) return Refusal(CL_INVALID_BUFFER_SIZE);
  if (region->origin % kBufferAlignment != 0) return Refusal(CL_MISALIGNED_SUB_BUFFER_OFFSET);
  buffer->bytes = region->size;
  buffer->BecomePartOfParent(region->origin);
  return buffer;
}

}  // namespace

Outcome<Storage> Allocate(const std::shared_ptr<Context>& context, size_t bytes,
                          backend::MemoryKind kind) {
  return context->Allocate(bytes, kind).transform([&](std::byte* start) {
    return Storage(start, [context](std::byte* done) {
      context->Synchronize();
      std::ignore = Core().memory().Free(done);
    });
  });
}

// The program may free its own memory as soon as it is told.
Memory::~Memory() {
  if (host_pointer && context) context->Synchronize();
}

bool AreValidFlags(cl_mem_flags flags) {
  return (flags & ~(kDeviceAccess | kHostAccess | kHostPointer)) == 0 &&
         std::popcount(flags & kDeviceAccess) <= 1 && std::popcount(flags & kHostAccess) <= 1 &&
         (!(flags & CL_MEM_USE_HOST_PTR) || std::has_single_bit(flags & kHostPointer));
}

bool IsSharedVirtual(const void* pointer) {
  const std::optional<Allocation> found = Core().memory().Find(pointer);
  return found && found->flags == kSharedVirtualFlag;
}

cl_int Memory::Describe(cl_context owner, const cl_mem_properties* list, cl_mem_flags given,
                        void* host) {
  context = Context::Find(owner);
  if (!context) return CL_INVALID_CONTEXT;
  if (list && *list != 0) return CL_INVALID_PROPERTY;
  if (list) properties = {0};
  if (!AreValidFlags(given)) return CL_INVALID_VALUE;
  const Outcome<cl_mem_flags> all = parent       ? Inherit(given, parent->flags)
                                    : given == 0 ? CL_MEM_READ_WRITE
                                                 : given;
  if (!all) return all.error();
  flags = *all;
  return (host != nullptr) == ((given & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR)) != 0)
             ? CL_SUCCESS
             : CL_INVALID_HOST_PTR;
}

cl_int Memory::Populate(const Place& source, const Box& box) {
  if (flags & CL_MEM_USE_HOST_PTR) host_pointer = source.start;
  if (host_pointer && (context->SharesHostMemory() || IsSharedVirtual(host_pointer))) {
    place.start = host_pointer;
    check::lent_memory::Add(host_pointer, bytes);
    storage_ = Storage(host_pointer, check::lent_memory::Remove);
    return CL_SUCCESS;
  }
  const Outcome<Storage> storage = Allocate(context, bytes, backend::MemoryKind::kDevice);
  if (!storage) return storage.error();
  storage_ = *storage;
  place.start = storage_.get();
  if (!source.start) return CL_SUCCESS;
  return CodeOf(
      context->first().core->SideStream().and_then([&](const std::shared_ptr<Stream>& stream) {
        return Copy(*stream, place, source, box).and_then([&] { return stream->Synchronize(); });
      }));
}

void Memory::BecomePartOfParent(size_t origin) {
  offset = origin;
  place.start = parent->place.start + origin;
  if (parent->host_pointer) host_pointer = parent->host_pointer + origin;
}

Outcome<std::byte*> Memory::HostView() {
  if (host_pointer) return host_pointer;
  if (context->SharesHostMemory() || context->devices.size() > 1) return place.start;
  const std::scoped_lock lock(mutex);
  if (staging_) return staging_.get();
  return Allocate(context, bytes, backend::MemoryKind::kHost).transform([&](Storage made) {
    return (staging_ = std::move(made)).get();
  });
}

bool Memory::HostMay(bool read, bool write) const {
  return (flags & (CL_MEM_HOST_NO_ACCESS | (read ? CL_MEM_HOST_WRITE_ONLY : 0) |
                   (write ? CL_MEM_HOST_READ_ONLY : 0))) == 0;
}

Outcome<Target> FindTarget(cl_command_queue queue, cl_mem memory, Expect expect) {
  Target target = {Queue::Find(queue), Memory::Find(memory)};
  if (!target.queue) return Refusal(CL_INVALID_COMMAND_QUEUE);
  if (!target.memory || expect == (target.memory->image ? Expect::kBuffer : Expect::kImage))
    return Refusal(CL_INVALID_MEM_OBJECT);
  if (target.queue->context != target.memory->context) return Refusal(CL_INVALID_CONTEXT);
  return target;
}

Outcome<Part> PartOfBuffer(const Memory& buffer, size_t offset, size_t bytes) {
  if (offset > buffer.bytes || bytes > buffer.bytes - offset) return Refusal(CL_INVALID_VALUE);
  return Part{{buffer.place.start + offset}, {bytes, 1, 1}};
}

extern "C" {

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t bytes, void* host,
                      cl_int* error) {
  return Created(CreateBuffer(context, nullptr, flags, bytes, host), error);
}

cl_mem clCreateBufferWithProperties(cl_context context, const cl_mem_properties* properties,
                                    cl_mem_flags flags, size_t bytes, void* host, cl_int* error) {
  return Created(CreateBuffer(context, properties, flags, bytes, host), error);
}

cl_mem clCreateSubBuffer(cl_mem buffer, cl_mem_flags flags, cl_buffer_create_type type,
                         const void* region, cl_int* error) {
  return Created(CreateSubBuffer(buffer, flags, type, static_cast<const cl_buffer_region*>(region)),
                 error);
}

cl_int clRetainMemObject(cl_mem memory) { return Memory::Retain(memory); }
cl_int clReleaseMemObject(cl_mem memory) { return Memory::Release(memory); }

cl_int clSetMemObjectDestructorCallback(cl_mem handle, void (*notify)(cl_mem, void*), void* data) {
  const auto memory = Memory::Find(handle);
  if (!memory) return CL_INVALID_MEM_OBJECT;
  if (!notify) return CL_INVALID_VALUE;
  memory->farewells.Add([=] { notify(handle, data); });
  return CL_SUCCESS;
}

cl_int clGetMemObjectInfo(cl_mem handle, cl_mem_info name, size_t room, void* value, size_t* size) {
  const auto memory = Memory::Find(handle);
  if (!memory) return CL_INVALID_MEM_OBJECT;
  const Answer answer = {room, value, size};
  const std::scoped_lock lock(memory->mutex);
  switch (name) {
    case CL_MEM_TYPE:
      return answer.As<cl_mem_object_type>(memory->type);
    case CL_MEM_FLAGS:
      return answer.As<cl_mem_flags>(memory->flags);
    case CL_MEM_SIZE:
      return answer.As<size_t>(memory->bytes);
    case CL_MEM_HOST_PTR:
      return answer.As<void*>(memory->host_pointer);
    case CL_MEM_MAP_COUNT:
      return answer.As<cl_uint>(memory->mappings.size());
    case CL_MEM_REFERENCE_COUNT:
      return answer.As<cl_uint>(memory->references());
    case CL_MEM_CONTEXT:
      return answer.As<cl_context>(memory->context.get());
    case CL_MEM_ASSOCIATED_MEMOBJECT:
      return answer.As<cl_mem>(memory->parent.get());
    case CL_MEM_OFFSET:
      return answer.As<size_t>(memory->offset);
    case CL_MEM_USES_SVM_POINTER:
      return answer.As<cl_bool>(IsSharedVirtual(memory->host_pointer));
    case CL_MEM_PROPERTIES:
      return answer.List(memory->properties);
    default:
      return CL_INVALID_VALUE;
  }
}

}  // extern "C"
}  // namespace tripod::opencl
