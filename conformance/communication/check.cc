// Compiles a random kernel with hiprtc, runs it, and compares all of its memory.

#include "conformance/communication/check.h"

#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <format>
#include <future>
#include <memory>
#include <stdexcept>

#include "conformance/communication/generator.h"

namespace tripod::communication {
namespace {

void Require(hipError_t error) {
  if (error != hipSuccess) throw std::runtime_error(hipGetErrorName(error));
}

std::string Compile(const std::string& source) {
  hiprtcProgram program = nullptr;
  hiprtcCreateProgram(&program, source.c_str(), "random.hip", 0, nullptr, nullptr);
  const char* option = "-w";
  const bool compiled = hiprtcCompileProgram(program, 1, &option) == HIPRTC_SUCCESS;
  size_t size = 0;
  (compiled ? hiprtcGetCodeSize : hiprtcGetProgramLogSize)(program, &size);
  std::string output(size, '\0');
  (compiled ? hiprtcGetCode : hiprtcGetProgramLog)(program, output.data());
  hiprtcDestroyProgram(&program);
  if (!compiled) throw std::runtime_error(output);
  return output;
}

template <typename T>
class Buffer {
 public:
  explicit Buffer(const std::vector<T>& values) {
    Require(hipMalloc(&data, values.size() * sizeof(T)));
    Require(hipMemcpy(data, values.data(), values.size() * sizeof(T), hipMemcpyHostToDevice));
  }
  Buffer(const Buffer&) = delete;
  ~Buffer() { std::ignore = hipFree(data); }

  void Expect(const char* name, const std::vector<T>& expected) const {
    std::vector<T> found(expected.size());
    Require(hipMemcpy(found.data(), data, found.size() * sizeof(T), hipMemcpyDeviceToHost));
    const auto [ours, theirs] = std::ranges::mismatch(found, expected);
    if (ours == found.end()) return;
    throw std::runtime_error(
        std::format("{}[{}] is {}, not {}", name, ours - found.begin(), *ours, *theirs));
  }

  void* data = nullptr;
};

// Nothing can stop a kernel that hangs but the end of the process.
void AwaitKernel(uint32_t seed, const Kernel& kernel) {
  auto waited = std::async(std::launch::async, hipDeviceSynchronize);
  if (waited.wait_for(std::chrono::seconds(20)) == std::future_status::ready)
    return Require(waited.get());
  std::printf("seed %u: the kernel does not end\n%s", seed, kernel.source.c_str());
  std::fflush(stdout);
  std::_Exit(EXIT_FAILURE);
}

void Compare(uint32_t seed, const Kernel& kernel, hipFunction_t function, uint32_t n,
             bool aliased) {
  Memory memory = InitialMemory(kernel);
  Buffer in(memory.in);
  Buffer reals(memory.reals);
  Buffer rows(memory.rows);
  Buffer other(memory.other);
  Buffer cells(memory.cells);
  Buffer counters(memory.counters);
  Buffer sums(memory.sums);
  void* arguments[] = {&in.data,    &reals.data,    &rows.data, aliased ? &rows.data : &other.data,
                       &cells.data, &counters.data, &sums.data, &n};
  const auto [x, y, z] = kernel.block;
  Require(hipModuleLaunchKernel(function, kernel.grid[0], kernel.grid[1], kernel.grid[2], x, y, z,
                                kernel.dynamic_shared_bytes, nullptr, arguments, nullptr));
  AwaitKernel(seed, kernel);

  int warp_size = 0;
  Require(hipDeviceGetAttribute(&warp_size, hipDeviceAttributeWarpSize, 0));
  Interpret(kernel, memory, n, aliased, warp_size);
  rows.Expect("rows", memory.rows);
  other.Expect("alias", memory.other);
  cells.Expect("cells", memory.cells);
  counters.Expect("counters", memory.counters);
  sums.Expect("sums", memory.sums);
}

}  // namespace

std::string CheckSeed(uint32_t seed) {
  const Kernel kernel = Generator(seed).Generate();
  std::string step = "compiling";
  try {
    hipModule_t module = nullptr;
    Require(hipModuleLoadData(&module, Compile(kernel.source).data()));
    const std::unique_ptr<ihipModule_t, decltype(&hipModuleUnload)> owner(module, hipModuleUnload);
    hipFunction_t function = nullptr;
    Require(hipModuleGetFunction(&function, module, "Run"));
    // Special code for the second launch must not serve the third.
    for (const auto [n, overlaps] :
         {std::pair(3U, false), {18U, false}, {18U, true}, {1001U, true}}) {
      const bool aliased = !kernel.is_restrict && overlaps;
      step = std::format("with n = {}{}", n, aliased ? " and alias = rows" : "");
      Compare(seed, kernel, function, n, aliased);
    }
    return "";
  } catch (const std::runtime_error& error) {
    return std::format("seed {}: {}: {}\n{}", seed, step, error.what(), kernel.source);
  }
}

}  // namespace tripod::communication
