// The first OpenCL platform that the ICD loader offers. A call that fails ends the program.

#ifndef TRIPOD_BENCHMARKS_OPENCL_H_
#define TRIPOD_BENCHMARKS_OPENCL_H_

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

#include <cstdio>
#include <cstdlib>
#include <source_location>

namespace tripod::benchmarks {

inline void Check(cl_int result, std::source_location where = std::source_location::current()) {
  if (result == CL_SUCCESS) return;
  std::fprintf(stderr, "OpenCL failed with %d at %s:%u\n", result, where.file_name(), where.line());
  std::exit(1);
}

// Calls a function whose last parameter receives its status.
template <typename Function, typename... Arguments>
auto Create(Function function, Arguments... arguments) {
  cl_int result = CL_SUCCESS;
  auto object = function(arguments..., &result);
  Check(result);
  return object;
}

struct Session {
  cl_context context;
  cl_command_queue queue;
  cl_device_id device;
};

inline const Session& Open() {
  static const Session kSession = [] {
    cl_platform_id platform = nullptr;
    cl_device_id device = nullptr;
    Check(clGetPlatformIDs(1, &platform, nullptr));
    Check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr));
    cl_context context = Create(clCreateContext, nullptr, 1, &device, nullptr, nullptr);
    return Session{.context = context,
                   .queue = Create(clCreateCommandQueueWithProperties, context, device, nullptr),
                   .device = device};
  }();
  return kSession;
}

inline cl_program Build(const char* source) {
  cl_program program = Create(clCreateProgramWithSource, Open().context, 1, &source, nullptr);
  Check(clBuildProgram(program, 1, &Open().device, "-cl-std=CL3.0", nullptr, nullptr));
  return program;
}

}  // namespace tripod::benchmarks

#endif  // TRIPOD_BENCHMARKS_OPENCL_H_
