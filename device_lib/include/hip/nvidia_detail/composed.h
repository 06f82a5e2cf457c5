// The wrappers that take more than one of CUDA's calls.

#ifndef TRIPOD_HIP_NVIDIA_DETAIL_COMPOSED_H_
#define TRIPOD_HIP_NVIDIA_DETAIL_COMPOSED_H_

#include <hip/nvidia_detail/convert.h>
#include <hip/nvidia_detail/driver.h>
#include <hip/nvidia_detail/versions.h>

// Evaluates `second` only if `first` succeeds.
#define __TRIPOD_THEN(first, second)        \
  __extension__({                           \
    const int __first = (int)(first);       \
    __first != 0 ? __first : (int)(second); \
  })

// A function whose result is not an error: `call` writes it to `value`.
#define __TRIPOD_VALUE(Type, otherwise, call) \
  __extension__({                             \
    Type value = otherwise;                   \
    (int)(call) == 0 ? value : (otherwise);   \
  })

#define __TRIPOD_BETWEEN_EVENTS(stream, launch)      \
  __TRIPOD_THEN(__tripod_record(startEvent, stream), \
                __TRIPOD_THEN(launch, __tripod_record(stopEvent, stream)))

static inline int __tripod_record(hipEvent_t event, hipStream_t stream) {
  return event ? (int)cudaEventRecord(event, stream) : 0;
}

// The driver cannot launch part of a block.
static inline int __tripod_whole_blocks(unsigned threads, unsigned block) {
  if (block == 0) return hipErrorInvalidConfiguration;
  return threads % block == 0 ? hipSuccess : hipErrorNotSupported;
}

#define __TRIPOD_LAUNCH_THREADS                                                                    \
  __TRIPOD_THEN(                                                                                   \
      __TRIPOD_THEN(__tripod_whole_blocks(globalWorkSizeX, localWorkSizeX),                        \
                    __TRIPOD_THEN(__tripod_whole_blocks(globalWorkSizeY, localWorkSizeY),          \
                                  __tripod_whole_blocks(globalWorkSizeZ, localWorkSizeZ))),        \
      __TRIPOD_BETWEEN_EVENTS(                                                                     \
          hStream, __TRIPOD_CU(cuLaunchKernel, f, globalWorkSizeX / localWorkSizeX,                \
                               globalWorkSizeY / localWorkSizeY, globalWorkSizeZ / localWorkSizeZ, \
                               localWorkSizeX, localWorkSizeY, localWorkSizeZ,                     \
                               (unsigned)sharedMemBytes, hStream, kernelParams, extra)))

// `room` has a place for each kind of attribute. The driver's layout is the runtime's.
static inline int __tripod_launch_attributes(cudaLaunchAttribute* room,
                                             const hipLaunchAttribute* attributes, unsigned count) {
  if (count > hipLaunchAttributeMax || (count > 0 && !attributes)) return hipErrorInvalidValue;
  for (unsigned i = 0; i < count; ++i) {
    const hipLaunchAttributeID attr = attributes[i].id;
    room[i].id = (enum cudaLaunchAttributeID)attr;
    (void)(__TRIPOD_LAUNCH_VALUE(&room[i].val, &attributes[i].val));
  }
  return hipSuccess;
}

#define __TRIPOD_WITH_CONFIG(Type, call)                                                        \
  __extension__({                                                                               \
    cudaLaunchAttribute __room[hipLaunchAttributeMax];                                          \
    config ? __TRIPOD_THEN(__tripod_launch_attributes(__room, config->attrs, config->numAttrs), \
                           __TRIPOD_IN(Type, __TRIPOD_PREFIX, config,                           \
                                       (cuda->attrs = (__typeof__(cuda->attrs))__room, call)))  \
           : (int)hipErrorInvalidValue;                                                         \
  })

static inline int __tripod_advise(const void* pointer, size_t bytes, hipMemoryAdvise advice,
                                  int device) {
  // NVIDIA's memory has one grain.
  if (advice == hipMemAdviseSetCoarseGrain || advice == hipMemAdviseUnsetCoarseGrain)
    return hipSuccess;
  return cudaMemAdvise(pointer, bytes, (enum cudaMemoryAdvise)advice,
                       __TRIPOD_IN_12(device) __TRIPOD_IN_13(__tripod_location_of(device)));
}

static inline int __tripod_prefetch(const void* pointer, size_t bytes, int device,
                                    hipStream_t stream) {
  return cudaMemPrefetchAsync(pointer, bytes,
                              __TRIPOD_IN_12(device, )
                                  __TRIPOD_IN_13(__tripod_location_of(device), 0, ) stream);
}

static inline int __tripod_node_type(hipGraphNode_t node, hipGraphNodeType* type) {
  const int error = cudaGraphNodeGetType(node, (enum cudaGraphNodeType*)type);
  if (error == 0 && (int)*type == CU_GRAPH_NODE_TYPE_BATCH_MEM_OP)
    *type = hipGraphNodeTypeBatchMemOp;
  return error;
}

static inline int __tripod_update(hipGraphExec_t executable, hipGraph_t graph,
                                  hipGraphNode_t* failed_node, hipGraphExecUpdateResult* result) {
  cudaGraphExecUpdateResultInfo outcome = {cudaGraphExecUpdateError, NULL, NULL};
  if (!failed_node || !result) return hipErrorInvalidValue;
  const int error = cudaGraphExecUpdate(executable, graph, &outcome);
  *failed_node = outcome.errorNode;
  *result = (hipGraphExecUpdateResult)outcome.result;
  return error;
}

static inline int __tripod_instantiate(hipGraphExec_t* executable, hipGraph_t graph,
                                       hipGraphInstantiateParams* parameters) {
  cudaGraphInstantiateParams cuda;
  if (!parameters) return hipErrorInvalidValue;
  __TRIPOD_INSTANTIATION(&cuda, parameters);
  const int error = cudaGraphInstantiateWithParams(executable, graph, &cuda);
  __TRIPOD_INSTANTIATION(parameters, &cuda);
  return error;
}

// What is written back is the address that an allocation gets.
#define __TRIPOD_WITH_NODE(call)                                                           \
  __TRIPOD_SINCE_12_3(__TRIPOD_WITH(struct cudaGraphNodeParams, nodeParams,                \
                                    __tripod_node(cuda, nodeParams), call,                 \
                                    (void)(nodeParams->type == hipGraphNodeTypeMemAlloc && \
                                           (nodeParams->alloc.dptr = cuda->alloc.dptr))))

#if CUDART_VERSION >= 12030
// Only the member in use is copied: CUDA wants the rest of the union to be zero.
static inline void __tripod_node(struct cudaGraphNodeParams* cuda, const hipGraphNodeParams* hip) {
  memset((void*)cuda, 0, sizeof(*cuda));
  cuda->type = (enum cudaGraphNodeType)hip->type;
  switch (hip->type) {
    case hipGraphNodeTypeKernel:
      __TRIPOD_KERNEL_NODE(&cuda->kernel, &hip->kernel);
      break;
    case hipGraphNodeTypeMemset:
      __TRIPOD_FILL_NODE(&cuda->memset, &hip->memset);
      break;
    case hipGraphNodeTypeMemcpy:
      __TRIPOD_FIELD(cuda, hip, memcpy.copyParams);
      break;
    case hipGraphNodeTypeHost:
      __TRIPOD_FIELD(cuda, hip, host);
      break;
    case hipGraphNodeTypeGraph:
      __TRIPOD_FIELD(cuda, hip, graph);
      break;
    case hipGraphNodeTypeWaitEvent:
      __TRIPOD_FIELD(cuda, hip, eventWait);
      break;
    case hipGraphNodeTypeEventRecord:
      __TRIPOD_FIELD(cuda, hip, eventRecord);
      break;
    case hipGraphNodeTypeExtSemaphoreSignal:
      __TRIPOD_FIELD(cuda, hip, extSemSignal);
      break;
    case hipGraphNodeTypeExtSemaphoreWait:
      __TRIPOD_FIELD(cuda, hip, extSemWait);
      break;
    case hipGraphNodeTypeMemAlloc:
      __TRIPOD_FIELD(cuda, hip, alloc);
      break;
    case hipGraphNodeTypeMemFree:
      __TRIPOD_FIELD(cuda, hip, free);
      break;
    default:
      break;
  }
}
#endif

static inline int __tripod_best_block(int* grid, int* block, const void* kernel,
                                      size_t shared_bytes, int limit) {
  cudaFunction_t function = NULL;
  return __TRIPOD_THEN(cudaGetFuncBySymbol(&function, kernel),
                       __TRIPOD_CU(cuOccupancyMaxPotentialBlockSize, grid, block, function, NULL,
                                   shared_bytes, limit));
}

static inline hipChannelFormatDesc __tripod_channels(int x, int y, int z, int w,
                                                     hipChannelFormatKind kind) {
  const hipChannelFormatDesc format = {x, y, z, w, kind};
  return format;
}

// CUDA's descriptions are HIP's with more at the end.
static inline int __tripod_create_texture(hipTextureObject_t* texture,
                                          const hipResourceDesc* resource,
                                          const hipTextureDesc* sampling,
                                          const hipResourceViewDesc* view) {
  struct cudaTextureDesc cuda_sampling = {};
  struct cudaResourceViewDesc cuda_view = {};
  if (sampling) __TRIPOD_PREFIX(&cuda_sampling, sampling);
  if (view) __TRIPOD_PREFIX(&cuda_view, view);
  return __TRIPOD_IN(struct cudaResourceDesc, __TRIPOD_PREFIX, resource,
                     cudaCreateTextureObject(texture, cuda, sampling ? &cuda_sampling : NULL,
                                             view ? &cuda_view : NULL));
}

// Their headers need OpenGL's, or a package of their own.
cudaError_t __tripod_gl_devices(unsigned*, int*, unsigned, int) __asm__("cudaGLGetDevices");
cudaError_t __tripod_gl_buffer(hipGraphicsResource**, unsigned,
                               unsigned) __asm__("cudaGraphicsGLRegisterBuffer");
cudaError_t __tripod_gl_image(hipGraphicsResource**, unsigned, unsigned,
                              unsigned) __asm__("cudaGraphicsGLRegisterImage");
cudaError_t __tripod_profiler_start(void) __asm__("cudaProfilerStart");
cudaError_t __tripod_profiler_stop(void) __asm__("cudaProfilerStop");

#endif  // TRIPOD_HIP_NVIDIA_DETAIL_COMPOSED_H_
