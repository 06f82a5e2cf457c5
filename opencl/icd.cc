// The table through which the ICD loader calls, and that each object starts with.

#include <cstring>
#include <tuple>

#include "opencl/object.h"
#include "runtime/hip/private.h"

namespace tripod::opencl {
namespace {

// An optional part of OpenCL that no device has.
template <typename Result, typename... Parameters>
Result Refuse(Parameters... arguments) {
  if constexpr (std::is_pointer_v<Result>) {
    cl_int* error = std::get<sizeof...(arguments) - 1>(std::tuple(arguments...));
    if (error) *error = CL_INVALID_OPERATION;
    return nullptr;
  } else {
    (static_cast<void>(arguments), ...);
    return CL_INVALID_OPERATION;
  }
}

constexpr cl_icd_dispatch Table() {
  cl_icd_dispatch table = {};
#define OURS(name) table.name = name;
#define NONE(name) table.name = Refuse;
  // clang-format off
  OURS(clBuildProgram) OURS(clCloneKernel) OURS(clCompileProgram) OURS(clCreateBuffer)
  OURS(clCreateBufferWithProperties) OURS(clCreateCommandQueue)
  OURS(clCreateCommandQueueWithProperties) OURS(clCreateContext) OURS(clCreateContextFromType)
  OURS(clCreateImage) OURS(clCreateImage2D) OURS(clCreateImage3D) OURS(clCreateImageWithProperties)
  OURS(clCreateKernel) OURS(clCreateKernelsInProgram) OURS(clCreateProgramWithBinary)
  OURS(clCreateProgramWithBuiltInKernels) OURS(clCreateProgramWithSource) OURS(clCreateSampler)
  OURS(clCreateSamplerWithProperties) OURS(clCreateSubBuffer) OURS(clCreateSubDevices)
  OURS(clCreateUserEvent) OURS(clEnqueueBarrier) OURS(clEnqueueBarrierWithWaitList)
  OURS(clEnqueueCopyBuffer) OURS(clEnqueueCopyBufferRect) OURS(clEnqueueCopyBufferToImage)
  OURS(clEnqueueCopyImage) OURS(clEnqueueCopyImageToBuffer) OURS(clEnqueueFillBuffer)
  OURS(clEnqueueFillImage) OURS(clEnqueueMapBuffer) OURS(clEnqueueMapImage) OURS(clEnqueueMarker)
  OURS(clEnqueueMarkerWithWaitList) OURS(clEnqueueMigrateMemObjects) OURS(clEnqueueNDRangeKernel)
  OURS(clEnqueueReadBuffer) OURS(clEnqueueReadBufferRect) OURS(clEnqueueReadImage)
  OURS(clEnqueueSVMFree) OURS(clEnqueueSVMMap) OURS(clEnqueueSVMMemFill) OURS(clEnqueueSVMMemcpy)
  OURS(clEnqueueSVMMigrateMem) OURS(clEnqueueSVMUnmap) OURS(clEnqueueTask)
  OURS(clEnqueueUnmapMemObject) OURS(clEnqueueWaitForEvents) OURS(clEnqueueWriteBuffer)
  OURS(clEnqueueWriteBufferRect) OURS(clEnqueueWriteImage) OURS(clFinish) OURS(clFlush)
  OURS(clGetCommandQueueInfo) OURS(clGetContextInfo) OURS(clGetDeviceIDs) OURS(clGetDeviceInfo)
  OURS(clGetEventInfo) OURS(clGetEventProfilingInfo) OURS(clGetExtensionFunctionAddress)
  OURS(clGetExtensionFunctionAddressForPlatform) OURS(clGetImageInfo) OURS(clGetKernelArgInfo)
  OURS(clGetKernelInfo) OURS(clGetKernelSubGroupInfo) OURS(clGetKernelWorkGroupInfo)
  OURS(clGetMemObjectInfo) OURS(clGetPlatformIDs) OURS(clGetPlatformInfo)
  OURS(clGetProgramBuildInfo) OURS(clGetProgramInfo) OURS(clGetSamplerInfo)
  OURS(clGetSupportedImageFormats) OURS(clLinkProgram) OURS(clReleaseCommandQueue)
  OURS(clReleaseContext) OURS(clReleaseDevice) OURS(clReleaseEvent) OURS(clReleaseKernel)
  OURS(clReleaseMemObject) OURS(clReleaseProgram) OURS(clReleaseSampler) OURS(clRetainCommandQueue)
  OURS(clRetainContext) OURS(clRetainDevice) OURS(clRetainEvent) OURS(clRetainKernel)
  OURS(clRetainMemObject) OURS(clRetainProgram) OURS(clRetainSampler) OURS(clSVMAlloc)
  OURS(clSVMFree) OURS(clSetCommandQueueProperty) OURS(clSetContextDestructorCallback)
  OURS(clSetEventCallback) OURS(clSetKernelArg) OURS(clSetKernelArgSVMPointer)
  OURS(clSetKernelExecInfo) OURS(clSetMemObjectDestructorCallback) OURS(clSetUserEventStatus)
  OURS(clUnloadCompiler) OURS(clUnloadPlatformCompiler) OURS(clWaitForEvents)

  NONE(clCreateFromGLBuffer) NONE(clCreateFromGLRenderbuffer) NONE(clCreateFromGLTexture)
  NONE(clCreateFromGLTexture2D) NONE(clCreateFromGLTexture3D) NONE(clCreatePipe)
  NONE(clCreateProgramWithIL) NONE(clEnqueueAcquireGLObjects) NONE(clEnqueueNativeKernel)
  NONE(clEnqueueReleaseGLObjects) NONE(clGetDeviceAndHostTimer) NONE(clGetGLObjectInfo)
  NONE(clGetGLTextureInfo) NONE(clGetHostTimer)
  NONE(clSetDefaultDeviceCommandQueue) NONE(clSetProgramReleaseCallback)
  NONE(clSetProgramSpecializationConstant) NONE(clGetGLContextInfoKHR) NONE(clCreateSubDevicesEXT)
  NONE(clRetainDeviceEXT) NONE(clReleaseDeviceEXT) NONE(clCreateEventFromGLsyncKHR)
  NONE(clCreateFromEGLImageKHR) NONE(clEnqueueAcquireEGLObjectsKHR)
  NONE(clEnqueueReleaseEGLObjectsKHR) NONE(clCreateEventFromEGLSyncKHR)
      // clang-format on
      table.clGetPipeInfo = [](cl_mem, cl_pipe_info, size_t, void*, size_t*) {
    return CL_INVALID_MEM_OBJECT;
  };
  table.clGetKernelSubGroupInfoKHR = clGetKernelSubGroupInfo;
  return table;
}

}  // namespace

constinit const cl_icd_dispatch kDispatch = Table();

}  // namespace tripod::opencl

const void* __tripod_opencl_dispatch() { return &tripod::opencl::kDispatch; }

void* clGetExtensionFunctionAddress(const char* name) {
  if (name && std::strcmp(name, "clIcdGetPlatformIDsKHR") == 0)
    return reinterpret_cast<void*>(clGetPlatformIDs);
  return nullptr;
}

void* clGetExtensionFunctionAddressForPlatform(cl_platform_id /*platform*/, const char* name) {
  return clGetExtensionFunctionAddress(name);
}
