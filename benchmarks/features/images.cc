// OpenCL's images: each kernel reads one and writes another. The check is of the sum of a result.

#include <benchmark/benchmark.h>

#include <chrono>
#include <cmath>
#include <numeric>
#include <string>
#include <vector>

#include "benchmarks/opencl.h"

namespace tripod::benchmarks {
namespace {

constexpr char kSource[] = R"(
#define HERE (int2)(get_global_id(0), get_global_id(1))
kernel void Blur(read_only image2d_t in, write_only image2d_t out) {
  const sampler_t nearest = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
  float4 sum = 0;
  for (int y = -1; y <= 1; ++y)
    for (int x = -1; x <= 1; ++x) sum += read_imagef(in, nearest, HERE + (int2)(x, y));
  write_imagef(out, HERE, sum / 9);
}
kernel void Turn(read_only image2d_t in, write_only image2d_t out) {
  const sampler_t linear = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;
  const float2 at = convert_float2(HERE) / get_image_width(in);
  write_imagef(out, HERE, read_imagef(in, linear, 0.8f * at + (float2)(-0.6f, 0.6f) * at.yx));
})";

// Four bytes to a texel: one float, or four channels. Either way their mean is a half.
void Run(benchmark::State& state, const char* name, bool has_colours, size_t side) {
  using Clock = std::chrono::steady_clock;
  static cl_program program = Build(kSource);
  std::vector<float> floats(side * side);
  std::vector<unsigned char> bytes(4 * side * side);
  for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = i * 2654435761U >> 24;
  for (size_t i = 0; i < floats.size(); ++i) floats[i] = static_cast<float>(bytes[i]) / 255;
  void* texels = has_colours ? static_cast<void*>(bytes.data()) : floats.data();
  const cl_image_format format =
      has_colours ? cl_image_format{CL_RGBA, CL_UNORM_INT8} : cl_image_format{CL_R, CL_FLOAT};
  const cl_image_desc shape = {
      .image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = side, .image_height = side};
  cl_kernel kernel = Create(clCreateKernel, program, name);
  cl_mem images[] = {
      Create(clCreateImage, Open().context, CL_MEM_COPY_HOST_PTR, &format, &shape, texels),
      Create(clCreateImage, Open().context, 0, &format, &shape, nullptr)};
  for (cl_uint i = 0; i < 2; ++i)
    Check(clSetKernelArg(kernel, i, sizeof(cl_mem), static_cast<const void*>(&images[i])));

  const size_t origin[3] = {};
  const size_t extent[] = {side, side, 1};
  const auto run = [&] {
    Check(clEnqueueNDRangeKernel(Open().queue, kernel, 2, nullptr, extent, nullptr, 0, nullptr,
                                 nullptr));
    Check(clFinish(Open().queue));
  };
  run();
  for (const auto end = Clock::now() + std::chrono::milliseconds(500); Clock::now() < end;) run();
  while (state.KeepRunning()) run();

  Check(clEnqueueReadImage(Open().queue, images[1], CL_TRUE, origin, extent, 0, 0, texels, 0,
                           nullptr, nullptr));
  const double sum = has_colours ? std::accumulate(bytes.begin(), bytes.end(), 0.0) / (4 * 255)
                                 : std::accumulate(floats.begin(), floats.end(), 0.0);
  if (std::abs((sum / static_cast<double>(floats.size())) - 0.5) > 0.02)
    state.SkipWithError("the picture's mean has changed");
  state.SetLabel("images");
  for (cl_mem image : images) clReleaseMemObject(image);
  clReleaseKernel(kernel);
}

[[maybe_unused]] const bool kRegistered = [] {
  for (const char* name : {"Blur", "Turn"}) {
    for (const bool has_colours : {false, true}) {
      const std::string stem = name + std::string(has_colours ? "Colours" : "Floats");
      benchmark::RegisterBenchmark(stem + "Small", Run, name, has_colours, 64)
          ->UseRealTime()
          ->Iterations(200);
      benchmark::RegisterBenchmark(stem + "Large", Run, name, has_colours, 2048)
          ->UseRealTime()
          ->Iterations(5);
    }
  }
  return true;
}();

}  // namespace
}  // namespace tripod::benchmarks
