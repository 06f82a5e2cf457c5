// What a device says of itself.

#include <map>

#include "compiler/opencl/language.h"
#include "opencl/device.h"

namespace tripod::opencl {
namespace {

template <typename T>
using Table = std::map<cl_device_info, T>;

// cl_bool is one of these too. A work-item is a lane of a vector, so scalars are the best types.
Table<cl_uint> Words(const backend::DeviceInfo& info) {
  constexpr cl_uint kCacheLine = 64;
  Table<cl_uint> words = {
      {CL_DEVICE_ADDRESS_BITS, 64},
      {CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE, kCacheLine},
      {CL_DEVICE_GLOBAL_MEM_CACHE_TYPE, CL_READ_WRITE_CACHE},
      {CL_DEVICE_HOST_UNIFIED_MEMORY, info.shares_host_memory},
      {CL_DEVICE_LOCAL_MEM_TYPE, info.shares_host_memory ? CL_GLOBAL : CL_LOCAL},
      {CL_DEVICE_MAX_CLOCK_FREQUENCY, info.clock_khz / 1000},
      {CL_DEVICE_MAX_COMPUTE_UNITS, info.compute_units},
      {CL_DEVICE_MAX_CONSTANT_ARGS, 16},
      {CL_DEVICE_MAX_NUM_SUB_GROUPS, kMaxBlockThreads / info.warp_size},
      {CL_DEVICE_MAX_READ_IMAGE_ARGS, 128},
      {CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS, 64},
      {CL_DEVICE_MAX_SAMPLERS, 16},
      {CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS, 3},
      {CL_DEVICE_MAX_WRITE_IMAGE_ARGS, 64},
      {CL_DEVICE_MEM_BASE_ADDR_ALIGN, 8 * kBufferAlignment},
      {CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE, kBufferAlignment},
      {CL_DEVICE_NUMERIC_VERSION, CL_MAKE_VERSION(3, 0, 0)}};
  for (const cl_device_info name :
       {CL_DEVICE_AVAILABLE, CL_DEVICE_COMPILER_AVAILABLE, CL_DEVICE_ENDIAN_LITTLE,
        CL_DEVICE_IMAGE_SUPPORT, CL_DEVICE_LINKER_AVAILABLE, CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR,
        CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT,
        CL_DEVICE_NATIVE_VECTOR_WIDTH_INT, CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG,
        CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT, CL_DEVICE_PREFERRED_INTEROP_USER_SYNC,
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR, CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE,
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT, CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT,
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG, CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT,
        CL_DEVICE_REFERENCE_COUNT})
    words[name] = 1;
  for (const cl_device_info name : {CL_DEVICE_ERROR_CORRECTION_SUPPORT,
                                    CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT,
                                    CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT,
                                    CL_DEVICE_IMAGE_PITCH_ALIGNMENT,
                                    CL_DEVICE_MAX_ON_DEVICE_EVENTS,
                                    CL_DEVICE_MAX_ON_DEVICE_QUEUES,
                                    CL_DEVICE_MAX_PIPE_ARGS,
                                    CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF,
                                    CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT,
                                    CL_DEVICE_PARTITION_MAX_SUB_DEVICES,
                                    CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS,
                                    CL_DEVICE_PIPE_MAX_PACKET_SIZE,
                                    CL_DEVICE_PIPE_SUPPORT,
                                    CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT,
                                    CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT,
                                    CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT,
                                    CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF,
                                    CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE,
                                    CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE,
                                    CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS,
                                    CL_DEVICE_VENDOR_ID,
                                    CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT})
    words[name] = 0;
  return words;
}

// Sizes, bit fields and null handles.
Table<cl_ulong> LongWords(const Device& device) {
  static_assert(sizeof(size_t) == sizeof(cl_ulong));
  constexpr cl_ulong kArithmetic = CL_FP_DENORM | CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST |
                                   CL_FP_ROUND_TO_ZERO | CL_FP_ROUND_TO_INF | CL_FP_FMA;
  constexpr cl_ulong kAtomics = CL_DEVICE_ATOMIC_ORDER_RELAXED | CL_DEVICE_ATOMIC_ORDER_ACQ_REL |
                                CL_DEVICE_ATOMIC_ORDER_SEQ_CST | CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP |
                                CL_DEVICE_ATOMIC_SCOPE_DEVICE;
  const backend::DeviceInfo& info = device.info();
  Table<cl_ulong> words = {
      {CL_DEVICE_ATOMIC_FENCE_CAPABILITIES, kAtomics | CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM},
      {CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES, kAtomics},
      {CL_DEVICE_DOUBLE_FP_CONFIG, kArithmetic},
      {CL_DEVICE_EXECUTION_CAPABILITIES, CL_EXEC_KERNEL},
      {CL_DEVICE_GLOBAL_MEM_CACHE_SIZE, info.l2_bytes},
      {CL_DEVICE_GLOBAL_MEM_SIZE, info.memory_bytes},
      {CL_DEVICE_IMAGE2D_MAX_HEIGHT, kMaxImageSide},
      {CL_DEVICE_IMAGE2D_MAX_WIDTH, kMaxImageSide},
      {CL_DEVICE_IMAGE3D_MAX_DEPTH, kMaxVolumeSide},
      {CL_DEVICE_IMAGE3D_MAX_HEIGHT, kMaxVolumeSide},
      {CL_DEVICE_IMAGE3D_MAX_WIDTH, kMaxVolumeSide},
      {CL_DEVICE_IMAGE_MAX_ARRAY_SIZE, kMaxVolumeSide},
      {CL_DEVICE_IMAGE_MAX_BUFFER_SIZE, kMaxImageBufferTexels},
      {CL_DEVICE_LOCAL_MEM_SIZE, info.shared_bytes_per_block},
      {CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, 64 << 10},
      {CL_DEVICE_MAX_MEM_ALLOC_SIZE, device.most_bytes()},
      {CL_DEVICE_MAX_PARAMETER_SIZE, 2048},
      {CL_DEVICE_MAX_WORK_GROUP_SIZE, kMaxBlockThreads},
      {CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, info.warp_size},
      {CL_DEVICE_PRINTF_BUFFER_SIZE, 1 << 20},
      {CL_DEVICE_PROFILING_TIMER_RESOLUTION, 1000},
      {CL_DEVICE_QUEUE_ON_HOST_PROPERTIES,
       CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | CL_QUEUE_PROFILING_ENABLE},
      {CL_DEVICE_SINGLE_FP_CONFIG, kArithmetic | CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT},
      {CL_DEVICE_SVM_CAPABILITIES, CL_DEVICE_SVM_COARSE_GRAIN_BUFFER},
      {CL_DEVICE_TYPE, device.type()}};
  for (const cl_device_info name :
       {CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES, CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE,
        CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE, CL_DEVICE_PARENT_DEVICE,
        CL_DEVICE_PARTITION_AFFINITY_DOMAIN, CL_DEVICE_PARTITION_PROPERTIES,
        CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES})
    words[name] = 0;
  return words;
}

Table<std::string> Texts(const backend::DeviceInfo& info) {
  std::string extensions;
  for (const char* name : kExtensions)
    extensions.append(extensions.empty() ? "" : " ").append(name);
  return {{CL_DEVICE_BUILT_IN_KERNELS, ""},
          {CL_DEVICE_EXTENSIONS, extensions},
          {CL_DEVICE_IL_VERSION, ""},
          {CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED, "v0000-01-01-00"},
          {CL_DEVICE_NAME, info.name},
          {CL_DEVICE_OPENCL_C_VERSION, "OpenCL C 1.2 Tripod"},
          {CL_DEVICE_PROFILE, "FULL_PROFILE"},
          {CL_DEVICE_VENDOR, "Tripod"},
          {CL_DEVICE_VERSION, "OpenCL 3.0 Tripod"},
          {CL_DRIVER_VERSION, "7.1"}};
}

}  // namespace

extern "C" cl_int clGetDeviceInfo(cl_device_id handle, cl_device_info name, size_t room,
                                  void* value, size_t* size) {
  const Device* device = Device::Find(handle);
  if (!device) return CL_INVALID_DEVICE;
  const backend::DeviceInfo& info = device->info();
  const Answer answer = {room, value, size};
  if (const auto all = Words(info); all.contains(name)) return answer.As<cl_uint>(all.at(name));
  if (const auto all = LongWords(*device); all.contains(name))
    return answer.As<cl_ulong>(all.at(name));
  if (const auto all = Texts(info); all.contains(name)) return answer.Text(all.at(name));
  switch (name) {
    case CL_DEVICE_PLATFORM:
      return answer.As<cl_platform_id>(ThePlatform());
    case CL_DEVICE_MAX_WORK_ITEM_SIZES:
      return answer.List(
          std::array<size_t, 3>{info.max_block[0], info.max_block[1], info.max_block[2]});
    case CL_DEVICE_EXTENSIONS_WITH_VERSION:
      return answer.List(Versioned(kExtensions, CL_MAKE_VERSION(1, 0, 0)));
    case CL_DEVICE_OPENCL_C_FEATURES:
      return answer.List(Versioned(kFeatures, CL_MAKE_VERSION(3, 0, 0)));
    case CL_DEVICE_OPENCL_C_ALL_VERSIONS:
      return answer.List(std::to_array<cl_name_version>({{CL_MAKE_VERSION(1, 0, 0), "OpenCL C"},
                                                         {CL_MAKE_VERSION(1, 1, 0), "OpenCL C"},
                                                         {CL_MAKE_VERSION(1, 2, 0), "OpenCL C"},
                                                         {CL_MAKE_VERSION(3, 0, 0), "OpenCL C"}}));
    case CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION:
    case CL_DEVICE_ILS_WITH_VERSION:
    case CL_DEVICE_PARTITION_TYPE:
      return answer.Bytes(nullptr, 0);
    default:
      return CL_INVALID_VALUE;
  }
}

}  // namespace tripod::opencl
