// hiprtc as inline wrappers over NVRTC, which numbers its results alike. A program's code is PTX,
// and so is its bitcode, which the driver links.

#ifndef TRIPOD_HIP_NVIDIA_DETAIL_HIPRTC_H_
#define TRIPOD_HIP_NVIDIA_DETAIL_HIPRTC_H_

#include <hip/nvidia_detail/convert.h>
#include <hip/nvidia_detail/driver.h>
#include <nvrtc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef nvrtcProgram hiprtcProgram;
typedef CUlinkState hiprtcLinkState;

static inline const char* hiprtcGetErrorString(hiprtcResult result) {
  return __tripod_rtc_result_name(result);
}

static inline hiprtcResult hiprtcCompileProgram(hiprtcProgram program, int count,
                                                const char* const* options) {
  typedef char Architecture[64];
  Architecture architecture;
  if (count <= 0 || !options) return (hiprtcResult)nvrtcCompileProgram(program, count, options);
  const char** words = (const char**)calloc((size_t)count, sizeof(*words));
  if (!words) return HIPRTC_ERROR_OUT_OF_MEMORY;
  int kept = 0;
  for (int i = 0; i < count; ++i) {
    const char* word = options[i] ? options[i] : "";
    // NVRTC always optimises.
    if (strncmp(word, "-O", 2) == 0 && strlen(word) <= 3) continue;
    if (strcmp(word, "-fgpu-rdc") == 0) word = "-rdc=true";
    if (strcmp(word, "-ffast-math") == 0) word = "--use_fast_math";
    if (strncmp(word, "--offload-arch=", 15) == 0) {
      snprintf(architecture, sizeof(architecture), "-arch=%s", word + 15);
      word = architecture;
    }
    words[kept++] = word;
  }
  const nvrtcResult result = nvrtcCompileProgram(program, kept, words);
  free((void*)words);
  return (hiprtcResult)result;
}

static inline hiprtcResult __tripod_link_result(int error) {
  if (error == CUDA_ERROR_INVALID_VALUE || error == CUDA_ERROR_INVALID_HANDLE)
    return HIPRTC_ERROR_INVALID_INPUT;
  if (error == CUDA_ERROR_FILE_NOT_FOUND) return HIPRTC_ERROR_PROGRAM_CREATION_FAILURE;
  return error == CUDA_SUCCESS ? HIPRTC_SUCCESS : HIPRTC_ERROR_LINKING;
}

#define __TRIPOD_WRAP(name, parameters, call) \
  static inline hiprtcResult name parameters { return (hiprtcResult)call; }
#define __TRIPOD_LINK(...) __tripod_link_result(__TRIPOD_CU(__VA_ARGS__))

// clang-format off
__TRIPOD_WRAP(hiprtcVersion, (int* major, int* minor), nvrtcVersion(major, minor))
__TRIPOD_WRAP(hiprtcCreateProgram,
              (hiprtcProgram* program, const char* source, const char* name, int count,
               const char* const* headers, const char* const* names),
              nvrtcCreateProgram(program, source, name, count, headers, names))
__TRIPOD_WRAP(hiprtcDestroyProgram, (hiprtcProgram* program), nvrtcDestroyProgram(program))
__TRIPOD_WRAP(hiprtcAddNameExpression, (hiprtcProgram program, const char* expression),
              nvrtcAddNameExpression(program, expression))
__TRIPOD_WRAP(hiprtcGetLoweredName,
              (hiprtcProgram program, const char* expression, const char** name),
              nvrtcGetLoweredName(program, expression, name))
__TRIPOD_WRAP(hiprtcGetProgramLogSize, (hiprtcProgram program, size_t* size),
              nvrtcGetProgramLogSize(program, size))
__TRIPOD_WRAP(hiprtcGetProgramLog, (hiprtcProgram program, char* log),
              nvrtcGetProgramLog(program, log))
__TRIPOD_WRAP(hiprtcGetCodeSize, (hiprtcProgram program, size_t* size),
              nvrtcGetPTXSize(program, size))
__TRIPOD_WRAP(hiprtcGetCode, (hiprtcProgram program, char* code), nvrtcGetPTX(program, code))
__TRIPOD_WRAP(hiprtcGetBitcodeSize, (hiprtcProgram program, size_t* size),
              nvrtcGetPTXSize(program, size))
__TRIPOD_WRAP(hiprtcGetBitcode, (hiprtcProgram program, char* code), nvrtcGetPTX(program, code))
__TRIPOD_WRAP(hiprtcLinkCreate,
              (unsigned count, hipJitOption* options, void** values, hiprtcLinkState* state),
              __TRIPOD_WITH_JIT(count, __TRIPOD_LINK(cuLinkCreate, count, cuda, values, state)))
__TRIPOD_WRAP(hiprtcLinkAddFile,
              (hiprtcLinkState state, hipJitInputType type, const char* path, unsigned count,
               hipJitOption* options, void** values),
              __TRIPOD_WITH_JIT(count, __TRIPOD_LINK(cuLinkAddFile, state, __tripod_input(type),
                                                     path, count, cuda, values)))
__TRIPOD_WRAP(hiprtcLinkAddData,
              (hiprtcLinkState state, hipJitInputType type, void* data, size_t size,
               const char* name, unsigned count, hipJitOption* options, void** values),
              __TRIPOD_WITH_JIT(count, __TRIPOD_LINK(cuLinkAddData, state, __tripod_input(type),
                                                     data, size, name, count, cuda, values)))
__TRIPOD_WRAP(hiprtcLinkComplete, (hiprtcLinkState state, void** code, size_t* size),
              __TRIPOD_LINK(cuLinkComplete, state, code, size))
__TRIPOD_WRAP(hiprtcLinkDestroy, (hiprtcLinkState state), __TRIPOD_LINK(cuLinkDestroy, state))
// clang-format on

#undef __TRIPOD_LINK
#undef __TRIPOD_WRAP

#endif  // TRIPOD_HIP_NVIDIA_DETAIL_HIPRTC_H_
