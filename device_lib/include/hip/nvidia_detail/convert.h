// HIP's structures and enumerations as CUDA's. Where the two lay one out alike, a wrapper casts its
// pointer instead; where they number one alike, its value.

#ifndef TRIPOD_HIP_NVIDIA_DETAIL_CONVERT_H_
#define TRIPOD_HIP_NVIDIA_DETAIL_CONVERT_H_

#include <cuda.h>
#include <cuda_runtime_api.h>
#include <hip/detail/types/graph.h>
#include <hip/detail/types/linking.h>
#include <string.h>

// Evaluates `call` with `cuda` pointing at CUDA's form of `*hip`, or null if that is. OUT copies
// the other way, after a call that succeeds. `fields` is one of the lists below.
#define __TRIPOD_WITH(Type, hip, before, call, after) \
  __extension__({                                     \
    Type __storage = {};                              \
    const void* const __given = (hip);                \
    Type* cuda = __given ? &__storage : NULL;         \
    if (cuda) before;                                 \
    const int __result = (int)(call);                 \
    if (cuda && __result == 0) after;                 \
    __result;                                         \
  })
#define __TRIPOD_IN(Type, fields, hip, call) \
  __TRIPOD_WITH(Type, hip, (fields(cuda, hip)), call, (void)0)
#define __TRIPOD_OUT(Type, fields, hip, call) \
  __TRIPOD_WITH(Type, hip, (void)0, call, (fields(hip, cuda)))

#define __TRIPOD_PREFIX(to, from)          \
  memcpy((void*)(to), (const void*)(from), \
         sizeof(*(to)) < sizeof(*(from)) ? sizeof(*(to)) : sizeof(*(from)))
#define __TRIPOD_FIELD(to, from, name) __TRIPOD_PREFIX(&(to)->name, &(from)->name)
#define __TRIPOD_FIELDS2(to, from, a, b) __TRIPOD_FIELD(to, from, a), __TRIPOD_FIELD(to, from, b)
#define __TRIPOD_FIELDS3(to, from, a, b, c) \
  __TRIPOD_FIELDS2(to, from, a, b), __TRIPOD_FIELD(to, from, c)

#define __TRIPOD_KERNEL_NODE(to, from)                 \
  __TRIPOD_FIELDS3(to, from, func, gridDim, blockDim), \
      __TRIPOD_FIELDS3(to, from, sharedMemBytes, kernelParams, extra)
#define __TRIPOD_FILL_NODE(to, from)             \
  __TRIPOD_FIELDS3(to, from, dst, pitch, value), \
      __TRIPOD_FIELDS3(to, from, elementSize, width, height)
#define __TRIPOD_INSTANTIATION(to, from)           \
  __TRIPOD_FIELDS2(to, from, flags, uploadStream), \
      __TRIPOD_FIELDS2(to, from, errNode_out, result_out)
#define __TRIPOD_WINDOW(to, from)                  \
  __TRIPOD_FIELDS2(to, from, base_ptr, num_bytes), \
      __TRIPOD_FIELDS3(to, from, hitRatio, hitProp, missProp)
#define __TRIPOD_ALLOCATION(to, from)                               \
  __TRIPOD_FIELDS3(to, from, type, requestedHandleTypes, location), \
      __TRIPOD_FIELDS2(to, from, win32HandleMetaData, allocFlags)
#define __TRIPOD_KERNEL_ATTRIBUTES(to, from)                                   \
  __TRIPOD_FIELDS3(to, from, sharedSizeBytes, constSizeBytes, localSizeBytes), \
      __TRIPOD_FIELDS3(to, from, maxThreadsPerBlock, numRegs, ptxVersion),     \
      __TRIPOD_FIELDS2(to, from, binaryVersion, cacheModeCA),                  \
      __TRIPOD_FIELDS2(to, from, maxDynamicSharedSizeBytes, preferredShmemCarveout)
#define __TRIPOD_POINTER_ATTRIBUTES(to, from)                 \
  __TRIPOD_FIELDS2(to, from, type, device),                   \
      __TRIPOD_FIELDS2(to, from, devicePointer, hostPointer), \
      (to)->isManaged = (from)->type == cudaMemoryTypeManaged, (to)->allocationFlags = 0

// For a launch attribute's value, where `attr` says which it is.
#define __TRIPOD_LAUNCH_VALUE(to, from)                                               \
  __TRIPOD_PREFIX(to, from),                                                          \
      attr == hipLaunchAttributeAccessPolicyWindow                                    \
          ? (__TRIPOD_WINDOW(&(to)->accessPolicyWindow, &(from)->accessPolicyWindow)) \
          : NULL

static inline CUmemorytype __tripod_memory_type(hipMemoryType type) {
  if (type == hipMemoryTypeArray) return CU_MEMORYTYPE_ARRAY;
  return type == hipMemoryTypeUnified || type == hipMemoryTypeManaged ? CU_MEMORYTYPE_UNIFIED
                                                                      : (CUmemorytype)type;
}

static inline hipMemoryType __tripod_hip_memory_type(CUmemorytype type) {
  if (type == CU_MEMORYTYPE_ARRAY) return hipMemoryTypeArray;
  return type == CU_MEMORYTYPE_UNIFIED ? hipMemoryTypeUnified : (hipMemoryType)type;
}

#define __TRIPOD_SIDE(to, from, side, type_of)                           \
  __TRIPOD_FIELDS3(to, from, side##XInBytes, side##Y, side##Pitch),      \
      __TRIPOD_FIELDS3(to, from, side##Host, side##Device, side##Array), \
      (to)->side##MemoryType = type_of((from)->side##MemoryType)
#define __TRIPOD_PLANE(to, from, type_of)                                       \
  __TRIPOD_SIDE(to, from, src, type_of), __TRIPOD_SIDE(to, from, dst, type_of), \
      __TRIPOD_FIELDS2(to, from, WidthInBytes, Height)
#define __TRIPOD_VOLUME(to, from, type_of)                                                \
  __TRIPOD_PLANE(to, from, type_of), __TRIPOD_FIELDS3(to, from, srcZ, srcLOD, srcHeight), \
      __TRIPOD_FIELDS3(to, from, dstZ, dstLOD, dstHeight), __TRIPOD_FIELD(to, from, Depth)
#define __TRIPOD_COPY_2D(to, from) __TRIPOD_PLANE(to, from, __tripod_memory_type)
#define __TRIPOD_COPY_3D(to, from) __TRIPOD_VOLUME(to, from, __tripod_memory_type)
#define __TRIPOD_COPY_3D_BACK(to, from) __TRIPOD_VOLUME(to, from, __tripod_hip_memory_type)

static inline enum cudaMemcpyKind __tripod_kind(hipMemcpyKind kind) {
  return kind == hipMemcpyDeviceToDeviceNoCU ? cudaMemcpyDeviceToDevice : (enum cudaMemcpyKind)kind;
}

static inline struct cudaExtent __tripod_extent(hipExtent extent) {
  const struct cudaExtent same = {extent.width, extent.height, extent.depth};
  return same;
}

static inline struct cudaPitchedPtr __tripod_rows(hipPitchedPtr rows) {
  const struct cudaPitchedPtr same = {rows.ptr, rows.pitch, rows.xsize, rows.ysize};
  return same;
}

static inline struct cudaMemLocation __tripod_location(int type, int id) {
  const struct cudaMemLocation location = {(enum cudaMemLocationType)type, id};
  return location;
}

static inline struct cudaMemLocation __tripod_location_of(int device) {
  return __tripod_location(
      device == hipCpuDeviceId ? hipMemLocationTypeHost : hipMemLocationTypeDevice, device);
}

static inline int __tripod_device_at(hipMemLocation location) {
  return location.type == hipMemLocationTypeDevice    ? location.id
         : location.type == hipMemLocationTypeInvalid ? hipInvalidDeviceId
                                                      : hipCpuDeviceId;
}

// These flags tune AMD's caches and fences.
static inline unsigned __tripod_without_amd_flags(unsigned flags) { return flags & 0x0fffffffU; }

// What hiprtcGetBitcode gives on this platform is PTX.
static inline CUjitInputType __tripod_input(hipJitInputType type) {
  return type == hipJitInputLLVMBitcode ? CU_JIT_INPUT_PTX : (CUjitInputType)type;
}

// The driver has five options of its own in the middle.
typedef struct {
  CUjit_option all[hipJitOptionNumOptions];
} __tripod_jit_options;

static inline CUjit_option* __tripod_jit(__tripod_jit_options* room, unsigned count,
                                         const hipJitOption* options) {
  if (!options || count > hipJitOptionNumOptions) return NULL;
  for (unsigned i = 0; i < count; ++i)
    room->all[i] = (CUjit_option)(options[i] + (options[i] > hipJitOptionFma ? 5 : 0));
  return room->all;
}

#define __TRIPOD_WITH_JIT(count, call)                          \
  __extension__({                                               \
    __tripod_jit_options __room;                                \
    CUjit_option* cuda = __tripod_jit(&__room, count, options); \
    call;                                                       \
  })

#endif  // TRIPOD_HIP_NVIDIA_DETAIL_CONVERT_H_
