// Builds, links, binaries and launches.

#include <CL/cl_icd.h>

#include <algorithm>
#include <array>
#include <bit>

#include "conformance/opencl/harness.h"

namespace tripod::conformance {
namespace {

using testing::IsSubstring;

TEST_F(OpenCl, AFailedBuildSaysWhy) {
  for (const auto& [source, reason] :
       {std::pair("\nkernel void run() { int x = ; }", "program.cl:2:29: error"),
        std::pair("kernel int variable;", "program.cl:1"),
        std::pair("void absent(void); kernel void run() { absent(); }", "absent"),
        std::pair("int f(int n) { return n ? f(n - 1) : get_global_id(0); }", "f is recursive")}) {
    cl_program program = Source(source);
    EXPECT_EQ(clBuildProgram(program, 0, nullptr, nullptr, nullptr, nullptr),
              CL_BUILD_PROGRAM_FAILURE);
    EXPECT_PRED_FORMAT2(IsSubstring, reason, Log(program));
  }
  EXPECT_EQ(clBuildProgram(Source(""), 0, nullptr, "-cl-make-it-so", nullptr, nullptr),
            CL_INVALID_BUILD_OPTIONS);
}

TEST_F(OpenCl, DeviceMathChoosesTheTier) {
  const auto unrounded = [&](const char* options) {
    cl_program program = Source(R"(kernel void run(global int* count) {
      for (float x = 1; x < 2; x += 0.001f) *count += sin((float2)x).y != (float)sin((double)x);
    })");
    EXPECT_CL(clBuildProgram(program, 0, nullptr, options, nullptr, nullptr)) << Log(program);
    cl_mem count = Buffer(std::vector{0});
    EXPECT_CL(Launch(KernelOf(program), {}, count));
    return Read(count)[0];
  };
  EXPECT_EQ(unrounded("--device-math=rounded"), 0);
  EXPECT_GT(unrounded(""), 0);
  EXPECT_GT(unrounded("--device-math=fast"), unrounded(""));
  EXPECT_EQ(clBuildProgram(Source(""), 0, nullptr, "--device-math=exact", nullptr, nullptr),
            CL_INVALID_BUILD_OPTIONS);
}

TEST_F(OpenCl, ObjectsAndLibrariesLinkAndTheBinaryLoads) {
  cl_program header = Source("\xef\xbb\xbfint more(int);\r\n");
  cl_program caller =
      Source("#include \"a/b.h\"\nkernel void run(global int* out) { *out = more(N); }");
  cl_program callee = Source("int more(int n) { return n + get_global_id(0); }");
  const char* name = "a/b.h";
  EXPECT_CL(
      clCompileProgram(caller, 0, nullptr, "-D \"N=30 + 10\"", 1, &header, &name, nullptr, nullptr))
      << Log(caller);
  EXPECT_CL(clCompileProgram(callee, 0, nullptr, nullptr, 0, nullptr, nullptr, nullptr, nullptr));
  const cl_program parts[] = {caller, Make(clReleaseProgram, clLinkProgram, context, 0, nullptr,
                                           "-create-library", 1, &callee, nullptr, nullptr)};
  cl_program linked = Make(clReleaseProgram, clLinkProgram, context, 0, nullptr, nullptr, 2, parts,
                           nullptr, nullptr);
  size_t size = 0;
  EXPECT_CL(clGetProgramInfo(linked, CL_PROGRAM_BINARY_SIZES, sizeof(size), &size, nullptr));
  std::vector<unsigned char> binary(size);
  const unsigned char* start = binary.data();
  EXPECT_CL(clGetProgramInfo(linked, CL_PROGRAM_BINARIES, sizeof(start), &start, nullptr));
  cl_program loaded = Make(clReleaseProgram, clCreateProgramWithBinary, context, 1, &device, &size,
                           &start, nullptr);
  EXPECT_CL(clBuildProgram(loaded, 0, nullptr, nullptr, nullptr, nullptr));
  cl_mem out = Buffer(std::vector{0});
  EXPECT_CL(Launch(KernelOf(loaded), {.offset = {2}}, out));
  EXPECT_EQ(Read(out)[0], 42);
  cl_int error = CL_SUCCESS;
  size /= 2;
  EXPECT_EQ(clCreateProgramWithBinary(context, 1, &device, &size, &start, nullptr, &error),
            nullptr);
  EXPECT_EQ(error, CL_INVALID_BINARY);
}

TEST_F(OpenCl, OnlyWhatIsAdvertisedHasAMacro) {
  EXPECT_EQ(Results(1, R"(
    #if defined(cl_khr_fp64) && defined(__opencl_c_subgroups) && !defined(cl_khr_fp16) && \
        defined(cl_khr_subgroup_shuffle) && !defined(cl_khr_subgroup_ballot) && \
        !defined(__opencl_c_work_group_collective_functions)
    *out = sizeof(local int*) + sizeof(private int*);
    #endif
  )"),
            std::vector{16});
}

TEST_F(OpenCl, ArgumentsOfEveryKindArrive) {
  struct Mixed {
    cl_char small;
    cl_double4 wide;
  };
  cl_mem out = Buffer(std::vector<int>(64));
  EXPECT_CL(Launch(Kernel(R"(
    typedef struct { char small; double4 wide; } Mixed;
    kernel void run(char c, Mixed m, short3 s, local char* a, local long* b, constant int* k, global int* out) {
      local int fixed[64];
      const int i = get_local_id(0);
      a[i % 3] = 1, b[i] = i, fixed[i] = k[i];
      barrier(CLK_LOCAL_MEM_FENCE);
      out[i] = c + m.small + m.wide.w + s.z + a[2] + b[63 - i] + fixed[(i + 1) % 64] + (ulong)b % 8;
    })"),
                   {{64}, {64}}, cl_char{-1}, Mixed{2, {{0, 0, 0, 30}}}, cl_short3{{0, 0, 400}},
                   Local{3}, Local{512}, Buffer(Ramp<int>(64)), out));
  std::vector expected(64, 432 + 64);
  expected.back() = 432;
  EXPECT_EQ(Read(out), expected);
}

TEST_F(OpenCl, ABarrierOrdersAccessesThroughRestrictPointers) {
  cl_mem cells = Buffer(std::vector<int>(256, 1));
  EXPECT_CL(Launch(Kernel(R"(
    kernel void run(global int* restrict cells) {
      const int i = get_local_id(0);
      for (int step = 1; step < get_local_size(0); step *= 2) {
        const int before = i >= step ? cells[i - step] : 0;
        barrier(CLK_GLOBAL_MEM_FENCE);
        cells[i] += before;
        barrier(CLK_GLOBAL_MEM_FENCE);
      }
      --cells[i];
    })"),
                   {{256}, {256}}, cells));
  EXPECT_EQ(Read(cells), Ramp<int>(256));
}

TEST_F(OpenCl, WorkItemsMeetAfterALockThatEachReleasesInItsLoop) {
  cl_mem cells = Buffer(std::vector<int>(2 + 64));
  EXPECT_CL(Launch(Kernel(R"(
    kernel void run(volatile global int* cells) {
      while (true) {
        if (atomic_cmpxchg(cells, 0, 1) == 0) {
          cells[1] += 1;
          mem_fence(CLK_GLOBAL_MEM_FENCE);
          atomic_xchg(cells, 0);
          break;
        }
      }
      const int lanes = sub_group_reduce_add(1) - get_sub_group_size();
      barrier(CLK_GLOBAL_MEM_FENCE);
      cells[2 + get_global_id(0)] = cells[1] + lanes;
    })"),
                   {{64}, {64}}, cells));
  std::vector expected(2 + 64, 64);
  expected.front() = 0;
  EXPECT_EQ(Read(cells), expected);
}

TEST_F(OpenCl, ARangeMayExceedTheDevicesGrid) {
  constexpr size_t kRows = 70001;
  EXPECT_EQ(Results(2 * kRows,
                    "out[get_global_linear_id()] = get_group_id(1) * 2 + get_global_id(0) - 5 + "
                    "get_num_groups(1) - 70001;",
                    {{2, kRows}, {2, 1}, {5, 9}}),
            Ramp<int>(2 * kRows));
}

TEST_F(OpenCl, AnOpenLocalSizeDividesTheRangeInWholeWarps) {
  const std::string body = "out[0] = get_local_size(0), out[1] = get_local_size(1);";
  EXPECT_EQ(Results(2, body, {{4096}}), (std::vector{256, 1}));
  EXPECT_EQ(Results(2, body, {{64 * 7, 9}}).front() % 32, 0);
  const std::vector<int> square = Results(2, body, {{512, 64}});
  EXPECT_EQ(square[0] % 32, 0);
  EXPECT_EQ(square[0] * square[1], 256);
  EXPECT_EQ(Results(2, body, {{10, 100}}), (std::vector{10, 25}));
  EXPECT_EQ(Launch(Kernel("kernel void run() {}"), {{10}, {4}}), CL_INVALID_WORK_GROUP_SIZE);
  EXPECT_EQ(Launch(Kernel("kernel void run(int unset) {}"), {}), CL_INVALID_KERNEL_ARGS);
}

TEST_F(OpenCl, AStaticArrayMayFillLocalMemory) {
  cl_ulong bytes = 0;
  EXPECT_CL(clGetDeviceInfo(device, CL_DEVICE_LOCAL_MEM_SIZE, sizeof(bytes), &bytes, nullptr));
  const int count = static_cast<int>(bytes / sizeof(int));
  EXPECT_EQ(Results(1, "enum { kCount = " + std::to_string(count) + R"( };
    local int cells[kCount];
    for (int i = get_local_id(0); i < kCount; i += 64) cells[i] = i;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0) *out = cells[kCount - 1 - *out];
  )",
                    {{64}, {64}}),
            std::vector{count - 1});
}

// Those of Direct3D exist only on Windows.
TEST_F(OpenCl, NoSlotThatTheLoaderCanCallIsNull) {
  const cl_icd_dispatch& table = **reinterpret_cast<const cl_icd_dispatch* const*>(device);
  const auto slots = std::bit_cast<std::array<void*, sizeof(table) / sizeof(void*)>>(table);
  constexpr int kOfDirect3d = 16;
  EXPECT_EQ(std::ranges::count(slots, nullptr), kOfDirect3d);
}

}  // namespace
}  // namespace tripod::conformance
