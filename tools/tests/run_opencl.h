// Runs the OpenCL kernel `Run(global int*)` for 64 work-items, on 64 ones.

#ifndef TRIPOD_TOOLS_TESTS_RUN_OPENCL_H_
#define TRIPOD_TOOLS_TESTS_RUN_OPENCL_H_

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <string>
#include <vector>

struct OpenClRun {
  // `text` is OpenCL C, or a binary.
  OpenClRun(const std::string& text, bool is_binary) {
    cl_platform_id platform = nullptr;
    cl_device_id device = nullptr;
    clGetPlatformIDs(1, &platform, nullptr);
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_DEFAULT, 1, &device, nullptr);
    cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
    const size_t size = text.size();
    const char* start = text.data();
    program = is_binary ? clCreateProgramWithBinary(context, 1, &device, &size,
                                                    reinterpret_cast<const unsigned char**>(&start),
                                                    nullptr, nullptr)
                        : clCreateProgramWithSource(context, 1, &start, &size, nullptr);
    clBuildProgram(program, 0, nullptr, "", nullptr, nullptr);
    cl_kernel kernel = clCreateKernel(program, "Run", nullptr);
    const size_t items = cells.size();
    cl_mem buffer =
        clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, items * sizeof(int), cells.data(), nullptr);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, nullptr);
    clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer);
    clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &items, &items, 0, nullptr, nullptr);
    clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, items * sizeof(int), cells.data(), 0, nullptr,
                        nullptr);
  }

  cl_program program;
  std::vector<int> cells = std::vector<int>(64, 1);
};

#endif  // TRIPOD_TOOLS_TESTS_RUN_OPENCL_H_
