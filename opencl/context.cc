// Contexts.

#include "opencl/context.h"

namespace tripod::opencl {
namespace {

using Notify = void (*)(const char*, const void*, size_t, void*);

Outcome<std::shared_ptr<Context>> Create(const cl_context_properties* list,
                                         Outcome<std::vector<cl_device_id>> devices, Notify notify,
                                         void* data) {
  auto properties = ReadProperties(list, CL_INVALID_PROPERTY);
  if (!properties) return Refusal(properties.error());
  for (; list && *list != 0; list += 2) {
    if (list[0] == CL_CONTEXT_PLATFORM && list[1] != reinterpret_cast<intptr_t>(ThePlatform()))
      return Refusal(CL_INVALID_PLATFORM);
    if (list[0] != CL_CONTEXT_PLATFORM &&
        (list[0] != CL_CONTEXT_INTEROP_USER_SYNC || (list[1] & ~1) != 0))
      return Refusal(CL_INVALID_PROPERTY);
  }
  if (!notify && data) return Refusal(CL_INVALID_VALUE);
  if (!devices) return Refusal(devices.error());
  return std::make_shared<Context>(*std::move(devices), *std::move(properties));
}

Outcome<std::vector<cl_device_id>> Distinct(cl_uint count, const cl_device_id* list) {
  if (count == 0 || !list) return Refusal(CL_INVALID_VALUE);
  std::vector<cl_device_id> devices;
  for (cl_device_id device : std::span(list, count)) {
    if (!Device::Find(device)) return Refusal(CL_INVALID_DEVICE);
    if (!std::ranges::contains(devices, device)) devices.push_back(device);
  }
  return devices;
}

}  // namespace

bool Context::SharesHostMemory() const {
  return std::ranges::all_of(
      devices, [](cl_device_id each) { return Device::Find(each)->info().shares_host_memory; });
}

uint64_t Context::MostBytes() const {
  return std::ranges::max(devices | std::views::transform([](cl_device_id each) {
                            return Device::Find(each)->most_bytes();
                          }));
}

Outcome<std::byte*> Context::Allocate(size_t bytes, backend::MemoryKind kind,
                                      unsigned flags) const {
  using enum backend::MemoryKind;
  if (kind == kDevice && devices.size() > 1) kind = kManaged;
  // The host uses a CPU's buffers in place, so they must not be hidden from it.
  const backend::MemoryKind in_place = first().info().checks_memory ? kHost : kDevice;
  const Result<void*> start =
      Core().Allocate(*first().core, bytes, SharesHostMemory() ? in_place : kind, flags);
  if (!start) return Refusal(CodeOf(Propagate(start)));
  return static_cast<std::byte*>(*start);
}

void Context::Synchronize() const {
  // A fault is reported to those who wait for its queue.
  for (cl_device_id device : devices) std::ignore = Device::Find(device)->core->Synchronize();
}

extern "C" {

cl_context clCreateContext(const cl_context_properties* properties, cl_uint count,
                           const cl_device_id* devices, Notify notify, void* data, cl_int* error) {
  return Created(Create(properties, Distinct(count, devices), notify, data), error);
}

cl_context clCreateContextFromType(const cl_context_properties* properties, cl_device_type type,
                                   Notify notify, void* data, cl_int* error) {
  return Created(Create(properties, DevicesOfType(type), notify, data), error);
}

cl_int clRetainContext(cl_context context) { return Context::Retain(context); }
cl_int clReleaseContext(cl_context context) { return Context::Release(context); }

cl_int clSetContextDestructorCallback(cl_context handle, void (*notify)(cl_context, void*),
                                      void* data) {
  const auto context = Context::Find(handle);
  if (!context) return CL_INVALID_CONTEXT;
  if (!notify) return CL_INVALID_VALUE;
  context->farewells.Add([=] { notify(handle, data); });
  return CL_SUCCESS;
}

cl_int clGetContextInfo(cl_context handle, cl_context_info name, size_t room, void* value,
                        size_t* size) {
  const auto context = Context::Find(handle);
  if (!context) return CL_INVALID_CONTEXT;
  const Answer answer = {room, value, size};
  switch (name) {
    case CL_CONTEXT_REFERENCE_COUNT:
      return answer.As<cl_uint>(context->references());
    case CL_CONTEXT_NUM_DEVICES:
      return answer.As<cl_uint>(context->devices.size());
    case CL_CONTEXT_DEVICES:
      return answer.List(context->devices);
    case CL_CONTEXT_PROPERTIES:
      return answer.List(context->properties);
    default:
      return CL_INVALID_VALUE;
  }
}

}  // extern "C"
}  // namespace tripod::opencl
