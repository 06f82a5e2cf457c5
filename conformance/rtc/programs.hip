// What hiprtc does beyond NVRTC.

#include "conformance/rtc/program.h"

namespace tripod::conformance {
namespace {

using testing::IsSubstring;

TEST(RtcHeaders, HipsOwnAreBuiltIn) {
  const std::string includes = R"(
    #include <hip/hip_runtime.h>
    #include <hip/hip_bf16.h>
    #include <hip/hip_bfloat16.h>
    #include <hip/hip_complex.h>
    #include <hip/hip_cooperative_groups.h>
    #include <hip/hip_fp16.h>
    #include <hip/hip_math_constants.h>
    #include <hip/hip_vector_types.h>)";
  const Program program(
      Storing("(float)(__half(1.5f) * __half(4)) + hipCabsf(make_hipComplex(3, 4)) + "
              "cooperative_groups::this_thread_block().size() + (float)__hip_bfloat16(30)",
              includes));
  EXPECT_EQ(program.Run({"-Wall", "-Wextra"}), 42);
  EXPECT_EQ(program.Log(), "");
}

TEST(RtcHeaders, HalvesHaveNoRivalUntilItIsIncluded) {
  EXPECT_EQ(Program(Storing("__heq(true, 1) + operator<(hip_bfloat16(1), hip_bfloat16(2))")).Run(),
            2);
}

TEST(RtcHeaders, TheBuiltInOneCanBeLeftOut) {
  EXPECT_EQ(Program(Storing("float4{7}.only", "struct float4 { int only; };"))
                .Run({"--hiprtc-no-builtin-header"}),
            7);
}

TEST(RtcSources, MayComeFromWindows) {
  EXPECT_EQ(Program("\xef\xbb\xbf#include \"a.h\"\r\n" + Storing("A + __LINE__"),
                    {{"a.h", "\xef\xbb\xbf#define A \\\r\n 10\r\n"}})
                .Run(),
            13);
}

TEST(RtcOptions, AnyTargetGivesCodeForEveryDevice) {
  for (const char* target :
       {"--gpu-architecture=gfx90a:xnack-", "--offload-arch=gfx1100", "--gpu-architecture=sm_90"})
    EXPECT_EQ(Program(Storing("warpSize")).Run({target}), Lanes());
}

TEST(RtcOptions, ThoseOfTheLanguageReachTheBuiltInHeader) {
  const Program program(Storing(
      "kFast", "#ifdef __FAST_MATH__\nenum { kFast = 1 };\n#else\nenum { kFast };\n#endif"));
  EXPECT_EQ(program.Run({"-ffast-math"}), 1);
  EXPECT_EQ(program.Run(), 0);
}

// The accurate expf gives the other neighbour for one of these.
TEST(RtcOptions, DeviceMathChoosesTheTier) {
  const Program program(Storing("Unrounded()", R"(__device__ int Unrounded() {
      int count = 0;
      for (float x = 1; x < 2; x += 0.001f) count += expf(x) != cr_expf(x);
      return count;
    })"));
  EXPECT_GT(program.Run(), 0);
  EXPECT_EQ(program.Run({"--device-math=rounded"}), 0);
}

TEST(RtcLogs, HoldWarningsEveryTime) {
  for (int time = 0; time < 2; ++time) {
    const Program program(Storing("1", "#warning mind the gap"));
    EXPECT_EQ(program.Run(), 1);
    EXPECT_PRED_FORMAT2(IsSubstring, "my kernel.hip:1:2: warning: mind the gap", program.Log());
  }
}

TEST(RtcLogs, NameAFunctionThatIsNowhere) {
  const Program program(Storing("absent()", "__device__ int absent();"));
  EXPECT_EQ(program.Compile(), HIPRTC_ERROR_COMPILATION);
  EXPECT_PRED_FORMAT2(IsSubstring, "absent", program.Log());
}

TEST(RtcLogs, NameAnExpressionThatIsNoKernel) {
  const Program program(Storing("1"));
  EXPECT_RTC(hiprtcAddNameExpression(program, "nothing<int>"));
  EXPECT_EQ(program.Compile(), HIPRTC_ERROR_COMPILATION);
  EXPECT_PRED_FORMAT2(IsSubstring, "nothing", program.Log());
}

TEST(RtcCalls, CheckTheirArguments) {
  hiprtcProgram program = nullptr;
  size_t size = 0;
  int major = 0;
  EXPECT_EQ(hiprtcVersion(&major, nullptr), HIPRTC_ERROR_INVALID_INPUT);
  EXPECT_EQ(hiprtcCreateProgram(&program, nullptr, "", 0, nullptr, nullptr),
            HIPRTC_ERROR_INVALID_INPUT);
  EXPECT_EQ(hiprtcCreateProgram(&program, "", "", 1, nullptr, nullptr), HIPRTC_ERROR_INVALID_INPUT);
  EXPECT_RTC(hiprtcCreateProgram(&program, "", nullptr, 0, nullptr, nullptr));
  EXPECT_EQ(hiprtcCompileProgram(program, 1, nullptr), HIPRTC_ERROR_INVALID_INPUT);
  EXPECT_RTC(hiprtcCompileProgram(program, 0, nullptr));
  EXPECT_EQ(hiprtcGetBitcodeSize(program, &size), HIPRTC_ERROR_INVALID_PROGRAM);
  hiprtcProgram destroyed = program;
  EXPECT_RTC(hiprtcDestroyProgram(&program));
  EXPECT_EQ(hiprtcGetCodeSize(destroyed, &size), HIPRTC_ERROR_INVALID_PROGRAM);
}

TEST(RtcLinks, RefuseWhatIsNotBitcode) {
  const std::string whole = Program(Storing("1")).Bitcode();
  for (std::string bytes : {std::string("text"), whole.substr(0, whole.size() / 2)}) {
    hiprtcLinkState link = nullptr;
    void* code = nullptr;
    size_t size = 0;
    EXPECT_RTC(hiprtcLinkCreate(0, nullptr, nullptr, &link));
    EXPECT_EQ(hiprtcLinkAddData(link, HIPRTC_JIT_INPUT_PTX, bytes.data(), bytes.size(), nullptr, 0,
                                nullptr, nullptr),
              HIPRTC_ERROR_INVALID_INPUT);
    EXPECT_EQ(
        hiprtcLinkAddFile(link, HIPRTC_JIT_INPUT_LLVM_BITCODE, "/absent", 0, nullptr, nullptr),
        HIPRTC_ERROR_PROGRAM_CREATION_FAILURE);
    EXPECT_RTC(hiprtcLinkAddData(link, HIPRTC_JIT_INPUT_LLVM_BITCODE, bytes.data(), bytes.size(),
                                 nullptr, 0, nullptr, nullptr));
    EXPECT_EQ(hiprtcLinkComplete(link, &code, &size), HIPRTC_ERROR_LINKING);
    EXPECT_RTC(hiprtcLinkDestroy(link));
  }
}

}  // namespace
}  // namespace tripod::conformance
