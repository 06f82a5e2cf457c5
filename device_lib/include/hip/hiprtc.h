// Compiling and linking device code at run time. docs/hiprtc.md describes the behaviour.

#ifndef TRIPOD_HIP_HIPRTC_H_
#define TRIPOD_HIP_HIPRTC_H_

#include <hip/detail/rtc/types.h>
#include <hip/hip_common.h>
#include <stdlib.h>

#ifdef __HIP_PLATFORM_NVIDIA__
#include <hip/nvidia_detail/hiprtc.h>
#else

typedef struct _hiprtcProgram* hiprtcProgram;
typedef struct ihiprtcLinkState* hiprtcLinkState;

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

const char* hiprtcGetErrorString(hiprtcResult result);
hiprtcResult hiprtcVersion(int* major, int* minor);

hiprtcResult hiprtcCreateProgram(hiprtcProgram* handle, const char* source, const char* name,
                                 int header_count, const char* const* headers,
                                 const char* const* header_names);
hiprtcResult hiprtcDestroyProgram(hiprtcProgram* handle);
hiprtcResult hiprtcAddNameExpression(hiprtcProgram handle, const char* expression);
hiprtcResult hiprtcCompileProgram(hiprtcProgram handle, int count, const char* const* options);

// The name lasts until the program is compiled again or destroyed.
hiprtcResult hiprtcGetLoweredName(hiprtcProgram handle, const char* expression, const char** name);
hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram handle, size_t* size);
hiprtcResult hiprtcGetProgramLog(hiprtcProgram handle, char* log);
hiprtcResult hiprtcGetCodeSize(hiprtcProgram handle, size_t* size);
hiprtcResult hiprtcGetCode(hiprtcProgram handle, char* code);
// With -fgpu-rdc a program gives bitcode, and no code.
hiprtcResult hiprtcGetBitcodeSize(hiprtcProgram handle, size_t* size);
hiprtcResult hiprtcGetBitcode(hiprtcProgram handle, char* bitcode);

hiprtcResult hiprtcLinkCreate(unsigned count, hiprtcJIT_option* options, void** values,
                              hiprtcLinkState* state);
hiprtcResult hiprtcLinkAddFile(hiprtcLinkState state, hiprtcJITInputType type, const char* path,
                               unsigned count, hiprtcJIT_option* options, void** values);
hiprtcResult hiprtcLinkAddData(hiprtcLinkState state, hiprtcJITInputType type, void* data,
                               size_t size, const char* name, unsigned count,
                               hiprtcJIT_option* options, void** values);
// The code lasts until the state is destroyed.
hiprtcResult hiprtcLinkComplete(hiprtcLinkState state, void** code, size_t* size);
hiprtcResult hiprtcLinkDestroy(hiprtcLinkState state);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif  // __HIP_PLATFORM_NVIDIA__

#endif  // TRIPOD_HIP_HIPRTC_H_
