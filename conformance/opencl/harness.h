// What OpenCL's tests share: a context, and ways to make buffers and run kernels in it.

#ifndef TRIPOD_CONFORMANCE_OPENCL_HARNESS_H_
#define TRIPOD_CONFORMANCE_OPENCL_HARNESS_H_

#include <CL/cl.h>
#include <gtest/gtest.h>

#include <functional>
#include <numeric>
#include <string>
#include <vector>

#define EXPECT_CL(call) EXPECT_EQ((call), CL_SUCCESS)

namespace tripod::conformance {

template <typename T>
std::vector<T> Ramp(size_t count) {
  std::vector<T> values(count);
  std::iota(values.begin(), values.end(), T{});
  return values;
}

// An argument in local memory.
struct Local {
  size_t bytes;
};

struct Range {
  std::vector<size_t> global = {1};
  std::vector<size_t> local;
  std::vector<size_t> offset;
};

class OpenCl : public testing::Test {
 protected:
  void SetUp() override {
    cl_platform_id platform = nullptr;
    ASSERT_EQ(clGetPlatformIDs(1, &platform, nullptr), CL_SUCCESS);
    ASSERT_EQ(clGetDeviceIDs(platform, CL_DEVICE_TYPE_DEFAULT, 1, &device, nullptr), CL_SUCCESS);
    context = Make(clReleaseContext, clCreateContext, nullptr, 1, &device, nullptr, nullptr);
    queue = NewQueue(0);
  }
  void TearDown() override {
    for (; !releases_.empty(); releases_.pop_back()) EXPECT_CL(releases_.back()());
  }

  // The object lasts until the test ends.
  template <typename Handle, typename Create, typename... Arguments>
  Handle Make(cl_int (*release)(Handle), Create create, Arguments... arguments) {
    cl_int error = CL_INVALID_VALUE;
    Handle handle = create(arguments..., &error);
    EXPECT_CL(error);
    releases_.emplace_back([=] { return release(handle); });
    return handle;
  }

  cl_command_queue NewQueue(cl_command_queue_properties flags) {
    return Make(clReleaseCommandQueue, clCreateCommandQueue, context, device, flags);
  }

  template <typename T>
  cl_mem Buffer(std::vector<T> values) {
    return Make(clReleaseMemObject, clCreateBuffer, context, CL_MEM_COPY_HOST_PTR,
                values.size() * sizeof(T), values.data());
  }

  template <typename T = int>
  std::vector<T> Read(cl_mem buffer) {
    size_t bytes = 0;
    EXPECT_CL(clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof(bytes), &bytes, nullptr));
    std::vector<T> values(bytes / sizeof(T));
    EXPECT_CL(
        clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, bytes, values.data(), 0, nullptr, nullptr));
    return values;
  }

  cl_program Source(const std::string& text) {
    const char* start = text.c_str();
    return Make(clReleaseProgram, clCreateProgramWithSource, context, 1, &start, nullptr);
  }

  std::string Log(cl_program program) {
    std::string log(1 << 16, '\0');
    EXPECT_CL(clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, log.size(), log.data(),
                                    nullptr));
    return log.substr(0, log.find('\0'));
  }

  // Each program's kernel is called `run`.
  cl_kernel KernelOf(cl_program program) {
    return Make(clReleaseKernel, clCreateKernel, program, "run");
  }
  cl_kernel Kernel(const std::string& text) {
    cl_program program = Source(text);
    EXPECT_CL(clBuildProgram(program, 0, nullptr, "-cl-std=CL3.0", nullptr, nullptr))
        << Log(program);
    return KernelOf(program);
  }

  template <typename... Arguments>
  cl_int Launch(cl_kernel kernel, const Range& range, Arguments... arguments) {
    [[maybe_unused]] cl_uint index = 0;
    (Set(kernel, index++, arguments), ...);
    const auto or_null = [](const std::vector<size_t>& sizes) {
      return sizes.empty() ? nullptr : sizes.data();
    };
    return clEnqueueNDRangeKernel(queue, kernel, range.global.size(), or_null(range.offset),
                                  range.global.data(), or_null(range.local), 0, nullptr, nullptr);
  }

  // What `body` leaves in `count` ints at `out`.
  std::vector<int> Results(size_t count, const std::string& body, const Range& range = {}) {
    cl_mem out = Buffer(std::vector<int>(count));
    EXPECT_CL(Launch(Kernel("kernel void run(global int* out) {" + body + "}"), range, out));
    return Read(out);
  }

  cl_device_id device = nullptr;
  cl_context context = nullptr;
  cl_command_queue queue = nullptr;

 private:
  template <typename T>
  static void Set(cl_kernel kernel, cl_uint index, T value) {
    if constexpr (std::is_same_v<T, Local>) {
      EXPECT_CL(clSetKernelArg(kernel, index, value.bytes, nullptr));
    } else {
      EXPECT_CL(clSetKernelArg(kernel, index, sizeof(T[1]), &value));
    }
  }

  std::vector<std::function<cl_int()>> releases_;
};

}  // namespace tripod::conformance

#endif  // TRIPOD_CONFORMANCE_OPENCL_HARNESS_H_
