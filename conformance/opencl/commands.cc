// Memory objects, queues and events.

#include <algorithm>
#include <array>
#include <future>

#include "conformance/opencl/harness.h"

namespace tripod::conformance {
namespace {

using Three = std::array<size_t, 3>;

cl_int StatusOf(cl_event event) {
  cl_int status = 99;
  EXPECT_CL(
      clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof(status), &status, nullptr));
  return status;
}

TEST_F(OpenCl, RectanglesMoveBetweenPitches) {
  cl_mem from = Buffer(Ramp<char>(27));
  cl_mem to = Buffer(std::vector<char>(8));
  constexpr Three kOne = {1, 1, 1}, kTwo = {2, 2, 2}, kZero = {};
  EXPECT_CL(clEnqueueCopyBufferRect(queue, from, to, kOne.data(), kZero.data(), kTwo.data(), 3, 9,
                                    0, 0, 0, nullptr, nullptr));
  EXPECT_EQ(Read<char>(to), (std::vector<char>{13, 14, 16, 17, 22, 23, 25, 26}));
  EXPECT_EQ(clEnqueueCopyBufferRect(queue, from, from, kOne.data(), kZero.data(), kTwo.data(), 3, 9,
                                    3, 9, 0, nullptr, nullptr),
            CL_MEM_COPY_OVERLAP);
  EXPECT_EQ(clEnqueueCopyBufferRect(queue, from, to, kTwo.data(), kZero.data(), kTwo.data(), 3, 9,
                                    0, 0, 0, nullptr, nullptr),
            CL_INVALID_VALUE);
}

TEST_F(OpenCl, FillsTakeEverySizeOfPattern) {
  const std::vector<unsigned char> pattern = Ramp<unsigned char>(128);
  for (size_t size = 1; size <= pattern.size(); size *= 2) {
    std::vector<unsigned char> expected(size * 13, 0xee);
    cl_mem buffer = Buffer(expected);
    EXPECT_CL(clEnqueueFillBuffer(queue, buffer, pattern.data(), size, size, size * 11, 0, nullptr,
                                  nullptr));
    for (size_t i = size; i < size * 12; ++i) expected[i] = i % size;
    EXPECT_EQ(Read<unsigned char>(buffer), expected) << size;
  }
}

TEST_F(OpenCl, AMapOfASubBufferIsTheHostsOwnMemory) {
  std::vector<int> host(64, 1);
  cl_mem whole =
      Make(clReleaseMemObject, clCreateBuffer, context, CL_MEM_USE_HOST_PTR, 256, host.data());
  const cl_buffer_region region = {128, 8};
  cl_mem part =
      Make(clReleaseMemObject, clCreateSubBuffer, whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &region);
  cl_kernel twice = Kernel("kernel void run(global int* p) { p[get_global_id(0)] *= 2; }");
  EXPECT_CL(Launch(twice, {{2}}, part));
  void* mapped = clEnqueueMapBuffer(queue, part, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 4, 4, 0,
                                    nullptr, nullptr, nullptr);
  ASSERT_EQ(mapped, &host[33]);
  host[33] += 10;
  EXPECT_CL(clEnqueueUnmapMemObject(queue, part, mapped, 0, nullptr, nullptr));
  EXPECT_EQ(clEnqueueUnmapMemObject(queue, part, mapped, 0, nullptr, nullptr), CL_INVALID_VALUE);
  EXPECT_CL(Launch(twice, {{2}}, part));
  EXPECT_EQ(Read(part), (std::vector{4, 24}));
}

TEST_F(OpenCl, AUserEventHoldsOnlyWhatFollowsFromIt) {
  cl_command_queue any_order = NewQueue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  cl_event gate = Make(clReleaseEvent, clCreateUserEvent, context);
  cl_mem buffer = Buffer(std::vector{0, 0});
  const int values[] = {1, 2, 3};
  cl_event held = nullptr;
  EXPECT_CL(clEnqueueWriteBuffer(any_order, buffer, CL_FALSE, 0, 4, &values[0], 1, &gate, &held));
  EXPECT_CL(
      clEnqueueWriteBuffer(any_order, buffer, CL_TRUE, 4, 4, &values[1], 0, nullptr, nullptr));
  EXPECT_CL(clEnqueueBarrierWithWaitList(any_order, 0, nullptr, nullptr));
  EXPECT_CL(
      clEnqueueWriteBuffer(any_order, buffer, CL_FALSE, 4, 4, &values[2], 0, nullptr, nullptr));
  EXPECT_EQ(Read(buffer), (std::vector{0, 2}));
  EXPECT_EQ(StatusOf(held), CL_QUEUED);
  std::promise<cl_int> called;
  EXPECT_CL(clSetEventCallback(
      held, CL_COMPLETE,
      [](cl_event event, cl_int, void* to) {
        static_cast<std::promise<cl_int>*>(to)->set_value(StatusOf(event));
      },
      &called));
  EXPECT_CL(clSetUserEventStatus(gate, CL_COMPLETE));
  EXPECT_EQ(called.get_future().get(), CL_COMPLETE);
  EXPECT_CL(clFinish(any_order));
  EXPECT_EQ(Read(buffer), (std::vector{1, 3}));
  EXPECT_CL(clReleaseEvent(held));
}

TEST_F(OpenCl, AFailedUserEventEndsItsCommands) {
  cl_event gate = Make(clReleaseEvent, clCreateUserEvent, context);
  cl_mem buffer = Buffer(std::vector{7});
  const int zero = 0;
  cl_event held = nullptr;
  EXPECT_CL(clEnqueueFillBuffer(queue, buffer, &zero, 4, 0, 4, 1, &gate, &held));
  EXPECT_CL(clSetUserEventStatus(gate, -1));
  EXPECT_EQ(clWaitForEvents(1, &held), CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
  EXPECT_LT(StatusOf(held), 0);
  EXPECT_EQ(Read(buffer), std::vector{7});
  EXPECT_CL(clReleaseEvent(held));
}

TEST_F(OpenCl, ProfiledTimesAreInOrder) {
  cl_mem buffer = Buffer(std::vector<int>(1 << 20));
  const int one = 1;
  cl_event event = nullptr;
  EXPECT_CL(clEnqueueFillBuffer(NewQueue(CL_QUEUE_PROFILING_ENABLE), buffer, &one, 4, 0, 4 << 20, 0,
                                nullptr, &event));
  EXPECT_CL(clWaitForEvents(1, &event));
  std::array<cl_ulong, 4> times = {};
  for (cl_uint i = 0; i < times.size(); ++i)
    EXPECT_CL(
        clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_QUEUED + i, 8, &times[i], nullptr));
  EXPECT_TRUE(std::ranges::is_sorted(times));
  EXPECT_LT(times[2], times[3]);
  EXPECT_CL(clReleaseEvent(event));
}

TEST_F(OpenCl, SharedVirtualMemoryKeepsItsPointers) {
  auto* cells = static_cast<uintptr_t*>(clSVMAlloc(context, CL_MEM_READ_WRITE, 16, 0));
  ASSERT_NE(cells, nullptr);
  EXPECT_CL(clEnqueueSVMMap(queue, CL_TRUE, CL_MAP_WRITE, cells, 16, 0, nullptr, nullptr));
  cells[0] = reinterpret_cast<uintptr_t>(&cells[1]);
  EXPECT_CL(clEnqueueSVMUnmap(queue, cells, 0, nullptr, nullptr));
  cl_kernel kernel = Kernel("kernel void run(global ulong* p) { *(global ulong*)*p = 42; }");
  EXPECT_CL(clSetKernelArgSVMPointer(kernel, 0, cells));
  EXPECT_CL(Launch(kernel, {}));
  uintptr_t found = 0;
  EXPECT_CL(clEnqueueSVMMemcpy(queue, CL_TRUE, &found, &cells[1], 8, 0, nullptr, nullptr));
  EXPECT_EQ(found, 42);
  void* all[] = {cells};
  EXPECT_CL(clEnqueueSVMFree(queue, 1, all, nullptr, nullptr, 0, nullptr, nullptr));
  EXPECT_CL(clFinish(queue));
}

TEST_F(OpenCl, ImagesAreFilledWrittenAndFiltered) {
  const cl_image_format format = {CL_BGRA, CL_UNORM_INT8};
  cl_mem image = Make(clReleaseMemObject, clCreateImage2D, context, 0, &format, 2, 2, 0, nullptr);
  constexpr Three kOrigin = {}, kAll = {2, 2, 1};
  const float colour[] = {1, 0.2F, 0, 2};
  EXPECT_CL(
      clEnqueueFillImage(queue, image, colour, kOrigin.data(), kAll.data(), 0, nullptr, nullptr));
  EXPECT_CL(Launch(Kernel("kernel void run(write_only image2d_t i) { write_imagef(i, (int2)(1, 1), "
                          "(float4)(0, 0.6f, 1, -1)); }"),
                   {}, image));
  std::vector<cl_uint> texels(4);
  EXPECT_CL(clEnqueueReadImage(queue, image, CL_TRUE, kOrigin.data(), kAll.data(), 0, 0,
                               texels.data(), 0, nullptr, nullptr));
  EXPECT_EQ(texels, (std::vector<cl_uint>{0xffff3300, 0xffff3300, 0xffff3300, 0x000099ff}));
  cl_sampler sampler = Make(clReleaseSampler, clCreateSampler, context, CL_TRUE, CL_ADDRESS_REPEAT,
                            CL_FILTER_LINEAR);
  cl_mem out = Buffer(std::vector<int>(8));
  EXPECT_CL(Launch(Kernel(R"(
    const sampler_t border = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST | CLK_NORMALIZED_COORDS_FALSE;
    kernel void run(image2d_t i, sampler_t s, global int4* out) {
      out[0] = convert_int4_rte(100 * read_imagef(i, s, (float2)(3, -1)));
      out[1] = convert_int4(read_imagef(i, border, (int2)(2, 0))) + get_image_dim(i).xyxy;
    })"),
                   {}, image, sampler, out));
  EXPECT_EQ(Read(out), (std::vector{75, 30, 25, 75, 2, 2, 2, 2}));
}

TEST_F(OpenCl, AnObjectOfAnotherKindIsRefused) {
  cl_mem buffer = Buffer(std::vector{0});
  EXPECT_EQ(clRetainKernel(reinterpret_cast<cl_kernel>(buffer)), CL_INVALID_KERNEL);
  EXPECT_EQ(clEnqueueMarkerWithWaitList(queue, 1, reinterpret_cast<cl_event*>(&buffer), nullptr),
            CL_INVALID_EVENT_WAIT_LIST);
  EXPECT_EQ(clSetKernelArg(Kernel("kernel void run(global int* p) {}"), 0, 8, &queue),
            CL_INVALID_MEM_OBJECT);
  cl_int error = CL_SUCCESS;
  EXPECT_EQ(clCreatePipe(context, 0, 4, 4, nullptr, &error), nullptr);
  EXPECT_EQ(error, CL_INVALID_OPERATION);
}

}  // namespace
}  // namespace tripod::conformance
