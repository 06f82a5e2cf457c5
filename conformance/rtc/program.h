// A program of hiprtc's, and a way to run what it gives.

#ifndef TRIPOD_CONFORMANCE_RTC_PROGRAM_H_
#define TRIPOD_CONFORMANCE_RTC_PROGRAM_H_

#include <hip/hiprtc.h>

#include <map>
#include <string>
#include <vector>

#include "conformance/harness.h"

#define EXPECT_RTC(call) EXPECT_EQ((call), HIPRTC_SUCCESS)

namespace tripod::conformance {

using Options = std::vector<const char*>;

// A source whose kernel `run` stores the int `expression`.
inline std::string Storing(const std::string& expression, const std::string& before = "") {
  return before + "\nextern \"C\" __global__ void run(int* out) { *out = " + expression + "; }\n";
}

// What one thread of the kernel stores.
inline int RunCode(const void* code, const char* kernel = "run") {
  hipModule_t module = nullptr;
  hipFunction_t function = nullptr;
  const Buffer<int> result(std::vector{-1});
  int* pointer = result.data();
  void* arguments[] = {static_cast<void*>(&pointer)};
  EXPECT_OK(hipModuleLoadData(&module, code));
  EXPECT_OK(hipModuleGetFunction(&function, module, kernel));
  EXPECT_OK(hipModuleLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  const int value = result.Read()[0];
  EXPECT_OK(hipModuleUnload(module));
  return value;
}

class Program {
 public:
  explicit Program(const std::string& source,
                   const std::map<std::string, std::string>& headers = {}) {
    Options names;
    Options texts;
    for (const auto& [name, text] : headers) {
      names.push_back(name.c_str());
      texts.push_back(text.c_str());
    }
    EXPECT_RTC(hiprtcCreateProgram(&program_, source.c_str(), "my kernel.hip",
                                   static_cast<int>(names.size()), texts.data(), names.data()));
  }
  Program(const Program&) = delete;
  ~Program() { EXPECT_RTC(hiprtcDestroyProgram(&program_)); }

  operator hiprtcProgram() const { return program_; }

  [[nodiscard]] hiprtcResult Compile(const Options& options = {}) const {
    return hiprtcCompileProgram(program_, static_cast<int>(options.size()), options.data());
  }
  [[nodiscard]] std::string Log() const {
    return Part(hiprtcGetProgramLogSize, hiprtcGetProgramLog);
  }
  [[nodiscard]] std::string Code() const { return Part(hiprtcGetCodeSize, hiprtcGetCode); }

  [[nodiscard]] std::string Bitcode() const {
    EXPECT_RTC(Compile({"-fgpu-rdc"})) << Log();
    return Part(hiprtcGetBitcodeSize, hiprtcGetBitcode);
  }

  [[nodiscard]] int Run(const Options& options = {}) const {
    const hiprtcResult result = Compile(options);
    EXPECT_RTC(result) << Log();
    return result == HIPRTC_SUCCESS ? RunCode(Code().data()) : -1;
  }

 private:
  template <typename Size, typename Get>
  std::string Part(Size size_of, Get get) const {
    size_t size = 0;
    EXPECT_RTC(size_of(program_, &size));
    std::string bytes(size, '?');
    EXPECT_RTC(get(program_, bytes.data()));
    return bytes;
  }

  hiprtcProgram program_ = nullptr;
};

}  // namespace tripod::conformance

#endif  // TRIPOD_CONFORMANCE_RTC_PROGRAM_H_
