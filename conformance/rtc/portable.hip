// hiprtc, where it and NVRTC agree.

#include <bit>
#include <filesystem>
#include <fstream>
#include <thread>

#include "conformance/rtc/program.h"

namespace tripod::conformance {
namespace {

using testing::IsSubstring;

TEST(Rtc, KernelsNeedNoHeader) {
  EXPECT_EQ(
      Program(Storing("blockDim.x + sqrtf(*out + 50.0f) + atomicAdd(out, 0) + make_int2(1, 2).y"))
          .Run(),
      9);
}

TEST(Rtc, TakesMacrosAndStandards) {
  const Program program(Storing("N + __cplusplus / 100"));
  EXPECT_EQ(program.Run({"-DN=3", "-std=c++20", "-O3"}), 2023);
  EXPECT_EQ(Program(Storing("N + __cplusplus / 100")).Run({"-DN=4", "-std=c++14"}), 2018);
}

TEST(Rtc, HeadersInMemoryMayLieInFoldersAndIncludeEachOther) {
  const Program program(
      Storing("kA + kC", "#include \"a/b.h\""),
      {{"a/b.h", "#include <c.h>\nconstexpr int kA = 40;"}, {"c.h", "constexpr int kC = 2;"}});
  EXPECT_EQ(program.Run(), 42);
}

TEST(Rtc, HeadersOnDiskAreReadAfresh) {
  const std::filesystem::path folder = testing::TempDir() + "en-têtes " + std::to_string(getpid());
  std::filesystem::create_directories(folder / "a");
  const std::string option = "-I" + folder.string();
  for (const int value : {1, 2}) {
    std::ofstream(folder / "a/b.h") << "#define VALUE " << value << "\r\n";
    EXPECT_EQ(Program(Storing("VALUE", "#include <a/b.h>")).Run({option.c_str()}), value);
  }
  std::filesystem::remove_all(folder);
}

TEST(Rtc, AnErrorIsLoggedWithItsLine) {
  const Program program("\n\n__global__ void f() { int x = ; }");
  EXPECT_EQ(program.Compile(), HIPRTC_ERROR_COMPILATION);
  EXPECT_PRED_FORMAT2(IsSubstring, "my kernel.hip", program.Log());
  EXPECT_EQ(program.Log().at(program.Log().find(".hip") + 5), '3') << program.Log();
  EXPECT_STREQ(hiprtcGetErrorString(HIPRTC_ERROR_COMPILATION), "HIPRTC_ERROR_COMPILATION");
}

TEST(Rtc, AnUnknownOptionIsNamed) {
  const Program program(Storing("1"));
  EXPECT_EQ(program.Compile({"--make-it-so"}), HIPRTC_ERROR_INVALID_OPTION);
  EXPECT_PRED_FORMAT2(IsSubstring, "--make-it-so", program.Log());
}

TEST(Rtc, NameExpressionsInstantiateKernelsAndFindVariables) {
  const Program program(R"(
    namespace space { __device__ int base = 30; }
    template <int N, typename T> __global__ void add(T* out) { *out = space::base + N; })");
  const char* kernel = nullptr;
  const char* variable = nullptr;
  EXPECT_RTC(hiprtcAddNameExpression(program, "add<3 * 4, int>"));
  EXPECT_RTC(hiprtcAddNameExpression(program, "&space::base"));
  EXPECT_EQ(hiprtcGetLoweredName(program, "&space::base", &variable),
            HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION);
  ASSERT_EQ(program.Compile(), HIPRTC_SUCCESS) << program.Log();
  EXPECT_EQ(hiprtcAddNameExpression(program, "late"),
            HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION);
  EXPECT_EQ(hiprtcGetLoweredName(program, "other", &kernel),
            HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID);
  EXPECT_RTC(hiprtcGetLoweredName(program, "add<3 * 4, int>", &kernel));
  EXPECT_RTC(hiprtcGetLoweredName(program, "&space::base", &variable));
  EXPECT_EQ(RunCode(program.Code().data(), kernel), 42);

  hipModule_t module = nullptr;
  hipDeviceptr_t address = nullptr;
  size_t size = 0;
  int value = 0;
  ASSERT_OK(hipModuleLoadData(&module, program.Code().data()));
  EXPECT_OK(hipModuleGetGlobal(&address, &size, module, variable));
  EXPECT_OK(hipMemcpyDtoH(&value, address, size));
  EXPECT_EQ(value, 30);
  EXPECT_OK(hipModuleUnload(module));
}

TEST(Rtc, ManyThreadsCompileAtOnce) {
  std::vector<std::jthread> threads;
  threads.reserve(8);
  for (int i = 0; i < 8; ++i) {
    threads.emplace_back([i] {
      for (const int value : {i, 100, i + 8})
        EXPECT_EQ(Program(Storing(std::to_string(value))).Run(), value);
    });
  }
}

constexpr char kCallee[] =
    "__device__ int base = 40; __device__ int more(int n) { return base + n; }";
constexpr char kDeclaration[] = "extern __device__ int more(int);";

TEST(RtcLinks, JoinDataAndFiles) {
  std::string caller = Program(Storing("more(2)", kDeclaration)).Bitcode();
  const std::string path = testing::TempDir() + "callee " + std::to_string(getpid());
  std::ofstream(path, std::ios::binary) << Program(kCallee).Bitcode();
  hiprtcLinkState link = nullptr;
  void* code = nullptr;
  size_t size = 0;
  EXPECT_RTC(hiprtcLinkCreate(0, nullptr, nullptr, &link));
  EXPECT_RTC(hiprtcLinkAddData(link, HIPRTC_JIT_INPUT_LLVM_BITCODE, caller.data(), caller.size(),
                               "caller", 0, nullptr, nullptr));
  EXPECT_RTC(
      hiprtcLinkAddFile(link, HIPRTC_JIT_INPUT_LLVM_BITCODE, path.c_str(), 0, nullptr, nullptr));
  ASSERT_EQ(hiprtcLinkComplete(link, &code, &size), HIPRTC_SUCCESS);
  EXPECT_EQ(RunCode(code), 42);
  EXPECT_RTC(hiprtcLinkDestroy(link));
  std::filesystem::remove(path);
}

TEST(RtcLinks, AreInTheRuntimeToo) {
  hipLinkState_t link = nullptr;
  void* code = nullptr;
  size_t size = 0;
  ASSERT_OK(hipLinkCreate(0, nullptr, nullptr, &link));
  for (const std::string& source : {Storing("more(3)", kDeclaration), std::string(kCallee)}) {
    std::string bitcode = Program(source).Bitcode();
    EXPECT_OK(hipLinkAddData(link, hipJitInputLLVMBitcode, bitcode.data(), bitcode.size(), "part",
                             0, nullptr, nullptr));
  }
  ASSERT_OK(hipLinkComplete(link, &code, &size));
  EXPECT_EQ(RunCode(code), 43);
  EXPECT_OK(hipLinkDestroy(link));
}

TEST(RtcLinks, NameWhatIsMissing) {
  std::string caller = Program(Storing("more(2)", kDeclaration)).Bitcode();
  char log[1000] = {};
  hipJitOption options[] = {hipJitOptionErrorLogBuffer, hipJitOptionErrorLogBufferSizeBytes};
  void* values[] = {log, std::bit_cast<void*>(sizeof(log))};
  hiprtcLinkState link = nullptr;
  void* code = nullptr;
  size_t size = 0;
  EXPECT_RTC(hiprtcLinkCreate(2, options, values, &link));
  EXPECT_RTC(hiprtcLinkAddData(link, HIPRTC_JIT_INPUT_LLVM_BITCODE, caller.data(), caller.size(),
                               "caller", 0, nullptr, nullptr));
  EXPECT_EQ(hiprtcLinkComplete(link, &code, &size), HIPRTC_ERROR_LINKING);
  EXPECT_PRED_FORMAT2(IsSubstring, "more", log);
  EXPECT_RTC(hiprtcLinkDestroy(link));
}

}  // namespace
}  // namespace tripod::conformance
