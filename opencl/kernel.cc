// Kernels and their arguments.

#include "opencl/kernel.h"

#include "opencl/sampler.h"

namespace tripod::opencl {
namespace {

template <typename T>
Argument Holding(T value) {
  return {.is_set = true, .bytes = {reinterpret_cast<const char*>(&value), sizeof(uint64_t)}};
}

Outcome<Argument> MemoryArgument(const ArgumentInfo& info, cl_mem handle) {
  const bool wants_image = info.kind == ArgumentInfo::kImage;
  if (!handle && !wants_image) return Holding(uint64_t{0});
  const auto memory = Memory::Find(handle);
  if (!memory || memory->image.has_value() != wants_image) return Refusal(CL_INVALID_MEM_OBJECT);
  if (wants_image && (memory->flags & (info.access == "read_only"    ? CL_MEM_WRITE_ONLY
                                       : info.access == "write_only" ? CL_MEM_READ_ONLY
                                                                     : 0)))
    return Refusal(CL_INVALID_ARG_VALUE);
  Argument argument = Holding(wants_image ? memory->image->descriptor.get() : memory->place.start);
  argument.memory = memory;
  return argument;
}

Outcome<Argument> ArgumentFrom(const ArgumentInfo& info, size_t size, const void* value) {
  if (info.kind == ArgumentInfo::kLocal) {
    if (value) return Refusal(CL_INVALID_ARG_VALUE);
    if (size == 0) return Refusal(CL_INVALID_ARG_SIZE);
    return Argument{.is_set = true, .local_bytes = size};
  }
  const bool is_buffer = info.kind == ArgumentInfo::kGlobal || info.kind == ArgumentInfo::kConstant;
  if (!value && !is_buffer)
    return Refusal(info.kind == ArgumentInfo::kSampler ? CL_INVALID_SAMPLER : CL_INVALID_ARG_VALUE);
  if (size != info.size) return Refusal(CL_INVALID_ARG_SIZE);
  if (info.kind == ArgumentInfo::kValue)
    return Argument{.is_set = true, .bytes = {static_cast<const char*>(value), size}};
  void* handle = nullptr;
  if (value) std::memcpy(&handle, value, sizeof(handle));
  if (info.kind != ArgumentInfo::kSampler) return MemoryArgument(info, static_cast<cl_mem>(handle));
  const auto sampler = Sampler::Find(static_cast<cl_sampler>(handle));
  if (!sampler) return Refusal(CL_INVALID_SAMPLER);
  return Holding(sampler->bits());
}

Outcome<std::shared_ptr<Kernel>> Create(cl_program handle, const char* name) {
  const auto program = Program::Find(handle);
  if (!program) return Refusal(CL_INVALID_PROGRAM);
  const auto built = program->built();
  if (!built->code) return Refusal(CL_INVALID_PROGRAM_EXECUTABLE);
  if (!name) return Refusal(CL_INVALID_VALUE);
  const auto found = std::ranges::find(built->binary->kernels, name, &KernelDescription::name);
  if (found == built->binary->kernels.end()) return Refusal(CL_INVALID_KERNEL_NAME);
  return std::make_shared<Kernel>(program, built, *found);
}

// A program with one device need not name it.
const Device* DeviceOf(const Kernel& kernel, cl_device_id handle) {
  const std::vector<cl_device_id>& devices = kernel.program->devices;
  if (!handle && devices.size() == 1) handle = devices.front();
  return std::ranges::contains(devices, handle) ? Device::Find(handle) : nullptr;
}

cl_kernel_arg_type_qualifier QualifiersOf(const ArgumentInfo& info) {
  return (info.qualifiers.contains("const") ? CL_KERNEL_ARG_TYPE_CONST : 0) |
         (info.qualifiers.contains("restrict") ? CL_KERNEL_ARG_TYPE_RESTRICT : 0) |
         (info.qualifiers.contains("volatile") ? CL_KERNEL_ARG_TYPE_VOLATILE : 0);
}

}  // namespace

Kernel::Kernel(std::shared_ptr<Program> owner, std::shared_ptr<const Built> binary,
               const KernelDescription& which)
    : program(std::move(owner)),
      built(std::move(binary)),
      description(which),
      function(std::make_shared<Function>(built->code, which.name)),
      arguments(which.arguments.size()) {
  ++program->kernels;
}

Result<LoadedKernel> Kernel::Load(const Device& device) const {
  const backend::Extent& required = description.required_size;
  return function->Load(*device.core, required[0] != 0 ? std::optional(required) : std::nullopt);
}

// A CPU has no limit of registers, and loading would compile for a shape that may never be used.
size_t Kernel::MostThreads(const Device& device) const {
  if (const auto [x, y, z] = description.required_size; x != 0)
    return std::min<size_t>(size_t{x} * y * z, kMaxBlockThreads);
  if (device.info().shares_host_memory) return kMaxBlockThreads;
  return Load(device)
      .transform([](const LoadedKernel& loaded) { return loaded.code->max_threads; })
      .value_or(kMaxBlockThreads);
}

extern "C" {

cl_kernel clCreateKernel(cl_program program, const char* name, cl_int* error) {
  return Created(Create(program, name), error);
}

cl_int clCreateKernelsInProgram(cl_program handle, cl_uint room, cl_kernel* kernels,
                                cl_uint* count) {
  const auto program = Program::Find(handle);
  if (!program) return CL_INVALID_PROGRAM;
  const auto built = program->built();
  if (!built->code) return CL_INVALID_PROGRAM_EXECUTABLE;
  const std::vector<KernelDescription>& all = built->binary->kernels;
  if (kernels && room < all.size()) return CL_INVALID_VALUE;
  for (size_t i = 0; kernels && i < all.size(); ++i)
    kernels[i] = std::make_shared<Kernel>(program, built, all[i])->Share();
  if (count) *count = all.size();
  return CL_SUCCESS;
}

cl_kernel clCloneKernel(cl_kernel handle, cl_int* error) {
  const auto kernel = Kernel::Find(handle);
  if (!kernel) return Created<Kernel>(Refusal(CL_INVALID_KERNEL), error);
  const auto clone = std::make_shared<Kernel>(kernel->program, kernel->built, kernel->description);
  clone->arguments = kernel->arguments;
  return Created<Kernel>(clone, error);
}

cl_int clRetainKernel(cl_kernel kernel) { return Kernel::Retain(kernel); }
cl_int clReleaseKernel(cl_kernel kernel) { return Kernel::Release(kernel); }

cl_int clSetKernelArg(cl_kernel handle, cl_uint index, size_t size, const void* value) {
  const auto kernel = Kernel::Find(handle);
  if (!kernel) return CL_INVALID_KERNEL;
  if (index >= kernel->arguments.size()) return CL_INVALID_ARG_INDEX;
  Outcome<Argument> argument = ArgumentFrom(kernel->description.arguments[index], size, value);
  if (!argument) return argument.error();
  kernel->arguments[index] = *std::move(argument);
  return CL_SUCCESS;
}

cl_int clSetKernelArgSVMPointer(cl_kernel handle, cl_uint index, const void* pointer) {
  const auto kernel = Kernel::Find(handle);
  if (!kernel) return CL_INVALID_KERNEL;
  if (index >= kernel->arguments.size()) return CL_INVALID_ARG_INDEX;
  const ArgumentInfo::Kind kind = kernel->description.arguments[index].kind;
  if (kind != ArgumentInfo::kGlobal && kind != ArgumentInfo::kConstant) return CL_INVALID_ARG_VALUE;
  kernel->arguments[index] = Holding(pointer);
  return CL_SUCCESS;
}

// A kernel can reach all shared virtual memory unasked.
cl_int clSetKernelExecInfo(cl_kernel kernel, cl_kernel_exec_info name, size_t size,
                           const void* value) {
  if (!Kernel::Find(kernel)) return CL_INVALID_KERNEL;
  if (name == CL_KERNEL_EXEC_INFO_SVM_PTRS)
    return (value || size == 0) && size % sizeof(void*) == 0 ? CL_SUCCESS : CL_INVALID_VALUE;
  if (name != CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM || !value || size != sizeof(cl_bool))
    return CL_INVALID_VALUE;
  return *static_cast<const cl_bool*>(value) ? CL_INVALID_OPERATION : CL_SUCCESS;
}

cl_int clGetKernelInfo(cl_kernel handle, cl_kernel_info name, size_t room, void* value,
                       size_t* size) {
  const auto kernel = Kernel::Find(handle);
  if (!kernel) return CL_INVALID_KERNEL;
  const Answer answer = {room, value, size};
  switch (name) {
    case CL_KERNEL_FUNCTION_NAME:
      return answer.Text(kernel->description.name);
    case CL_KERNEL_NUM_ARGS:
      return answer.As<cl_uint>(kernel->arguments.size());
    case CL_KERNEL_REFERENCE_COUNT:
      return answer.As<cl_uint>(kernel->references());
    case CL_KERNEL_CONTEXT:
      return answer.As<cl_context>(kernel->program->context.get());
    case CL_KERNEL_PROGRAM:
      return answer.As<cl_program>(kernel->program.get());
    case CL_KERNEL_ATTRIBUTES:
      return answer.Text(kernel->description.attributes);
    default:
      return CL_INVALID_VALUE;
  }
}

cl_int clGetKernelArgInfo(cl_kernel handle, cl_uint index, cl_kernel_arg_info name, size_t room,
                          void* value, size_t* size) {
  const auto kernel = Kernel::Find(handle);
  if (!kernel) return CL_INVALID_KERNEL;
  if (index >= kernel->arguments.size()) return CL_INVALID_ARG_INDEX;
  const ArgumentInfo& info = kernel->description.arguments[index];
  // By kind.
  constexpr std::array<cl_kernel_arg_address_qualifier, 6> kSpaces = {
      CL_KERNEL_ARG_ADDRESS_PRIVATE, CL_KERNEL_ARG_ADDRESS_GLOBAL, CL_KERNEL_ARG_ADDRESS_CONSTANT,
      CL_KERNEL_ARG_ADDRESS_LOCAL,   CL_KERNEL_ARG_ADDRESS_GLOBAL, CL_KERNEL_ARG_ADDRESS_PRIVATE};
  constexpr std::array kAccesses = {"read_only", "write_only", "read_write"};
  const Answer answer = {room, value, size};
  switch (name) {
    case CL_KERNEL_ARG_ADDRESS_QUALIFIER:
      return answer.As<cl_uint>(kSpaces[std::min<size_t>(info.kind, kSpaces.size() - 1)]);
    case CL_KERNEL_ARG_ACCESS_QUALIFIER:
      return answer.As<cl_uint>(CL_KERNEL_ARG_ACCESS_READ_ONLY +
                                (std::ranges::find(kAccesses, info.access) - kAccesses.begin()));
    case CL_KERNEL_ARG_TYPE_NAME:
      return answer.Text(info.type);
    case CL_KERNEL_ARG_TYPE_QUALIFIER:
      return answer.As<cl_kernel_arg_type_qualifier>(QualifiersOf(info));
    case CL_KERNEL_ARG_NAME:
      return answer.Text(info.name);
    default:
      return CL_INVALID_VALUE;
  }
}

cl_int clGetKernelWorkGroupInfo(cl_kernel handle, cl_device_id device_handle,
                                cl_kernel_work_group_info name, size_t room, void* value,
                                size_t* size) {
  const auto kernel = Kernel::Find(handle);
  if (!kernel) return CL_INVALID_KERNEL;
  const Device* device = DeviceOf(*kernel, device_handle);
  if (!device) return CL_INVALID_DEVICE;
  const Answer answer = {room, value, size};
  const auto [x, y, z] = kernel->description.required_size;
  if (name == CL_KERNEL_WORK_GROUP_SIZE) return answer.As<size_t>(kernel->MostThreads(*device));
  if (name == CL_KERNEL_COMPILE_WORK_GROUP_SIZE) return answer.List(Box{x, y, z});
  if (name == CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE)
    return answer.As<size_t>(device->info().warp_size);
  if (name != CL_KERNEL_LOCAL_MEM_SIZE && name != CL_KERNEL_PRIVATE_MEM_SIZE)
    return CL_INVALID_VALUE;
  const Result<LoadedKernel> loaded = kernel->Load(*device);
  if (!loaded) return CodeOf(Propagate(loaded));
  cl_ulong local_bytes = loaded->code->shared_bytes;
  for (const Argument& argument : kernel->arguments) local_bytes += argument.local_bytes;
  return answer.As<cl_ulong>(name == CL_KERNEL_LOCAL_MEM_SIZE ? local_bytes
                                                              : loaded->code->private_bytes);
}

cl_int clGetKernelSubGroupInfo(cl_kernel handle, cl_device_id device_handle,
                               cl_kernel_sub_group_info name, size_t input_size, const void* input,
                               size_t room, void* value, size_t* size) {
  const auto kernel = Kernel::Find(handle);
  if (!kernel) return CL_INVALID_KERNEL;
  const Device* device = DeviceOf(*kernel, device_handle);
  if (!device) return CL_INVALID_DEVICE;
  const Answer answer = {room, value, size};
  const size_t lanes = device->info().warp_size;
  const auto warps = [&](size_t threads) { return (threads + lanes - 1) / lanes; };
  if (name == CL_KERNEL_MAX_NUM_SUB_GROUPS)
    return answer.As<size_t>(warps(kernel->MostThreads(*device)));
  if (name == CL_KERNEL_COMPILE_NUM_SUB_GROUPS) return answer.As<size_t>(0);
  if (!input || input_size == 0 || input_size > sizeof(Box) || input_size % sizeof(size_t) != 0)
    return CL_INVALID_VALUE;
  Box given = {1, 1, 1};
  std::memcpy(given.data(), input, input_size);
  const size_t product = given[0] * given[1] * given[2];
  if (name == CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE)
    return answer.As<size_t>(std::min(lanes, product));
  if (name == CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE) return answer.As<size_t>(warps(product));
  if (name != CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT) return CL_INVALID_VALUE;
  const Box local =
      given[0] <= kernel->MostThreads(*device) / lanes ? Box{given[0] * lanes, 1, 1} : Box{};
  return answer.Bytes(local.data(),
                      value ? std::clamp(room, sizeof(size_t), sizeof(local)) : sizeof(local));
}

}  // extern "C"
}  // namespace tripod::opencl
