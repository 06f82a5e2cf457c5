// The benchmarks through OpenCL.

#include <format>
#include <fstream>
#include <map>
#include <memory>
#include <string>

#include "benchmarks/contender.h"
#include "benchmarks/opencl.h"

namespace tripod::benchmarks {
namespace {

// Builds the file that holds a kernel, on first use.
cl_program ProgramWith(std::string_view kernel) {
  static std::map<std::string, cl_program> programs;
  for (const char* file : {"memory", "cooperation", "arithmetic"}) {
    std::string text;
    std::getline(std::ifstream(std::format("benchmarks/kernels/{}.cl", file)), text, '\0');
    if (!text.contains(std::format("kernel void {}(", kernel))) continue;
    cl_program& program = programs[file];
    if (!program) program = Build(text.c_str());
    return program;
  }
  Check(CL_INVALID_KERNEL_NAME);
  return nullptr;
}

}  // namespace

void* Allocate(std::span<const std::byte> contents) {
  return Create(clCreateBuffer, Open().context, CL_MEM_COPY_HOST_PTR, contents.size(),
                const_cast<std::byte*>(contents.data()));
}

void Read(void* buffer, std::span<std::byte> contents) {
  Check(clEnqueueReadBuffer(Open().queue, static_cast<cl_mem>(buffer), CL_TRUE, 0, contents.size(),
                            contents.data(), 0, nullptr, nullptr));
}

void Free(void* buffer) { Check(clReleaseMemObject(static_cast<cl_mem>(buffer))); }

std::function<void()> Prepare(std::string_view name, Extent grid, Extent block,
                              const std::vector<Argument>& arguments) {
  const std::shared_ptr<_cl_kernel> kernel(
      Create(clCreateKernel, ProgramWith(name), std::string(name).c_str()), clReleaseKernel);
  for (cl_uint i = 0; i < arguments.size(); ++i) {
    std::visit(
        [&]<typename T>(const T& value) {
          Check(clSetKernelArg(kernel.get(), i, sizeof(T), static_cast<const void*>(&value)));
        },
        arguments[i]);
  }
  const std::array<size_t, 2> local = {block[0], block[1]};
  const std::array<size_t, 2> global = {local[0] * grid[0], local[1] * grid[1]};
  return [=, queue = Open().queue] {
    Check(clEnqueueNDRangeKernel(queue, kernel.get(), global[1] == 1 ? 1 : 2, nullptr,
                                 global.data(), local.data(), 0, nullptr, nullptr));
  };
}

void Wait() { Check(clFinish(Open().queue)); }

}  // namespace tripod::benchmarks
