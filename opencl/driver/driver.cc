// libamdocl64.so, the library that an ICD loader opens. OpenCL itself is in libamdhip64 beside it.

#include <CL/cl_icd.h>
#include <dlfcn.h>

#include <cstdio>
#include <filesystem>

#include "runtime/hip/private.h"

namespace {

// By its path, since another vendor's library of the same name may be in the process.
const cl_icd_dispatch* Load() {
  Dl_info self;
  dladdr(reinterpret_cast<void*>(Load), &self);
  std::error_code ignored;
  const std::filesystem::path path =
      std::filesystem::canonical(self.dli_fname, ignored).replace_filename("libamdhip64.so.7");
  void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* entry = library ? dlsym(library, "__tripod_opencl_dispatch") : nullptr;
  if (!entry) {
    std::fprintf(stderr, "tripod: OpenCL cannot load the runtime: %s\n", dlerror());
    return nullptr;
  }
  return static_cast<const cl_icd_dispatch*>(
      reinterpret_cast<decltype(&__tripod_opencl_dispatch)>(entry)());
}

// At once, because the loader's path may be relative, and the program may change its directory.
const cl_icd_dispatch* const kDispatch = Load();

}  // namespace

cl_int clIcdGetPlatformIDsKHR(cl_uint room, cl_platform_id* platforms, cl_uint* count) {
  if (kDispatch) return kDispatch->clGetPlatformIDs(room, platforms, count);
  if (count) *count = 0;
  return CL_PLATFORM_NOT_FOUND_KHR;
}

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info name, size_t room, void* value,
                         size_t* size) {
  return kDispatch ? kDispatch->clGetPlatformInfo(platform, name, room, value, size)
                   : CL_INVALID_PLATFORM;
}

void* clGetExtensionFunctionAddress(const char* name) {
  return kDispatch ? kDispatch->clGetExtensionFunctionAddress(name) : nullptr;
}
