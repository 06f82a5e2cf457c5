// OpenCL C's built-in functions.

#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>

#include <format>

#include "conformance/opencl/harness.h"

namespace tripod::conformance {
namespace {

constexpr unsigned kCount = 960;

// The bits of `expression` for each x of these bits.
std::vector<int> UnderHip(const std::string& expression, std::vector<int> values) {
  const std::string source =
      "extern \"C\" __global__ void run(float* p) { float& x = p[threadIdx.x]; x = " + expression +
      "; }";
  hiprtcProgram program = nullptr;
  size_t size = 0;
  hiprtcCreateProgram(&program, source.c_str(), "", 0, nullptr, nullptr);
  EXPECT_EQ(hiprtcCompileProgram(program, 0, nullptr), HIPRTC_SUCCESS);
  hiprtcGetCodeSize(program, &size);
  std::string code(size, '\0');
  hiprtcGetCode(program, code.data());
  hiprtcDestroyProgram(&program);
  hipModule_t module = nullptr;
  hipFunction_t kernel = nullptr;
  void* cells = nullptr;
  void* arguments[] = {static_cast<void*>(&cells)};
  hipMalloc(&cells, kCount * sizeof(int));
  hipMemcpy(cells, values.data(), kCount * sizeof(int), hipMemcpyDefault);
  hipModuleLoadData(&module, code.data());
  hipModuleGetFunction(&kernel, module, "run");
  hipModuleLaunchKernel(kernel, 1, 1, 1, kCount, 1, 1, 0, nullptr, arguments, nullptr);
  hipMemcpy(values.data(), cells, kCount * sizeof(int), hipMemcpyDefault);
  hipFree(cells);
  hipModuleUnload(module);
  EXPECT_EQ(hipGetLastError(), hipSuccess);
  return values;
}

TEST_F(OpenCl, MathHasHipsBitsAtEveryWidth) {
  std::vector<int> inputs(kCount);
  for (unsigned i = 0; i < kCount; ++i) inputs[i] = 0x3c000000 + static_cast<int>(i * 99991);
  const std::vector<int> expected = UnderHip("sinf(expf(powf(x, 0.75f)))", inputs);
  for (const size_t width : {2, 3, 4, 8, 16}) {
    cl_mem cells = Buffer(inputs);
    EXPECT_CL(Launch(
        Kernel(std::format("kernel void run(global float* p) {{ const size_t i = get_global_id(0);"
                           "vstore{0}(sin(exp(pow(vload{0}(i, p), (float{0})0.75f))), i, p); }}",
                           width)),
        {{kCount / width}}, cells));
    EXPECT_EQ(Read(cells), expected) << width;
  }
}

// Each condition must hold. `zero` keeps it from being folded.
class Builtins : public OpenCl {
 protected:
  void ExpectAll(const std::vector<std::string>& conditions) {
    std::string body =
        "const int zero = out[0]; int n; float f; float4 four; ushort bits; private half* h = "
        "(private half*)&bits;";
    for (size_t i = 0; i < conditions.size(); ++i)
      body += std::format("out[{}] = ({});\n", i, conditions[i]);
    const std::vector<int> results = Results(conditions.size(), body);
    for (size_t i = 0; i < conditions.size(); ++i) EXPECT_EQ(results[i], 1) << conditions[i];
  }
};

TEST_F(Builtins, MathThatHipLacks) {
  ExpectAll({"acospi(zero - 1.0f) == 1", "atan2pi(1.0, zero - 1.0) == 0.75",
             "tanpi(zero + 0.5f) == INFINITY", "rootn(zero - 27.0, 3) == -3",
             "isnan(rootn(zero - 4.0f, 2))", "isnan(powr(zero + 0.0f, 0.0f))",
             "pown(zero - 2.0f, -3) == -0.125f",
             "fract(zero - 0x1p-30f, &f) == 0x1.fffffep-1f && f == -1",
             "lgamma_r(zero - 0.5f, &n) > 1 && n == -1", "maxmag(zero - 3.0f, 2.0f) == -3",
             "all(modf((float4)(zero - 1.5f), &four) == -0.5f) && four.w == -1",
             "ilogb(zero + NAN) == FP_ILOGBNAN && ilogb(zero * 1.0f) == FP_ILOGB0",
             "remquo(zero - 246.0f, 1.0f, &n) == 0 && n == -118", "degrees(zero + M_PI) == 180",
             "smoothstep(1.0f, 3.0f, zero + 2.0f) == 0.5f"});
}

TEST_F(Builtins, Integers) {
  ExpectAll({"abs((char)(zero - 128)) == 128", "abs_diff(zero + INT_MIN, INT_MAX) == UINT_MAX",
             "add_sat((uchar)(zero + 200), (uchar)100) == 255",
             "hadd(zero + ULONG_MAX, ULONG_MAX) == ULONG_MAX",
             "clz((short)zero) == 16 && ctz((char)(zero + 8)) == 3",
             "rotate((uchar)(zero + 0x81), (uchar)9) == 3",
             "mad_sat(zero + LONG_MAX, 2L, LONG_MIN) == LONG_MAX - 1",
             "mad_sat(zero + LONG_MIN, 2L, 5L) == LONG_MIN", "mul_hi(zero - 1, 5) == -1",
             "upsample((char)(zero - 1), (uchar)2) == -254",
             "all(clamp((int3)(zero, 5, 9), 1, 7) == (int3)(1, 5, 7))"});
}

TEST_F(Builtins, ConversionsRoundAndSaturate) {
  ExpectAll({"convert_char_sat(zero + 300) == 127", "convert_uint_sat(zero - 1L) == 0",
             "convert_int_sat(zero + NAN) == 0", "convert_int_rte(zero + 2.5f) == 2",
             "convert_long_rtn(zero - 0.1) == -1",
             "convert_float_rtz(zero + INT_MAX) == 0x1.fffffep30f",
             "convert_float_rtp(zero - 16777217L) == -16777216",
             "convert_float_rtp(zero + 1e-300) == 0x1p-149f",
             "convert_float_rtz(zero - 1e300) == -FLT_MAX",
             "vstore_half_rtp(zero + 1.0000001, 0, h), bits == 0x3c01",
             "vload_half(zero, h) == 1 + 0x1p-10f"});
}

TEST_F(Builtins, RelationsShufflesAndGeometry) {
  ExpectAll(
      {"isless(zero + 1.0, 2.0) == 1 && isless((double2)zero, (double2)(1, -1)).x == -1",
       "all(select((int2)1, (int2)2, (int2)(zero + 1, -1)) == (int2)(1, 2))",
       "select(1, 2, zero + 1) == 2", "bitselect(1.0f, -1.0f, as_float(zero + INT_MIN)) == -1",
       "all(shuffle2((int2)(1,2), (int2)(3,4), (uint4)(zero + 7, 2, 1, 0)) == (int4)(4,3,2,1))",
       "length((float2)(zero + 0x3p100f, 0x4p100f)) == 0x5p100f",
       "all(normalize((float3)(zero, INFINITY, 2)) == (float3)(0, 1, 0))",
       "all(cross((float4)(zero + 1, 0, 0, 9), (float4)(0, 1, 0, 9)) == (float4)(0, 0, 1, 0))"});
}

TEST_F(Builtins, AtomicsAndCopiesInAGroup) {
  const std::vector<int> results = Results(106, R"(
    local int cells[3];
    local atomic_int count;
    atomic_init(&count, 0);
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_add(&out[100], 2), atomic_max(&out[101], (int)get_local_id(0)), atom_inc((global long*)&out[102]);
    atomic_fetch_add_explicit(&count, 1, memory_order_acq_rel, memory_scope_work_group);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    event_t copy = async_work_group_strided_copy(cells, out + 100, 2, 2, 0);
    wait_group_events(1, &copy);
    out[get_local_id(0)] = cells[0] + cells[1] + atomic_load(&count);)",
                                           {{100}, {100}});
  std::vector expected(100, 400);
  expected.insert(expected.end(), {200, 99, 100, 0, 0, 0});
  EXPECT_EQ(results, expected);
}

TEST_F(Builtins, SubGroupsMayBePartial) {
  EXPECT_EQ(Results(75, R"(
    const int lane = get_sub_group_local_id(), size = get_sub_group_size();
    const int sums = sub_group_scan_exclusive_add(1) + sub_group_reduce_add(2.0) + sub_group_reduce_min(-(long)lane);
    out[get_local_id(0)] = sums - size - 1 + sub_group_broadcast((int)get_local_id(0), 0) + sub_group_any(lane == size);)",
                    {{75}, {75}}),
            Ramp<int>(75));
}

TEST_F(Builtins, SubGroupsShuffleEachType) {
  EXPECT_EQ(Results(64, R"(
    const int id = get_local_id(0), lane = get_sub_group_local_id();
    const int other = sub_group_shuffle((char)id, lane ^ 3) + sub_group_shuffle_xor((double)id, 3);
    const long up = sub_group_shuffle_up((long)id << 32, 1) >> 32;
    const int down = sub_group_shuffle_down((ushort)id, 1);
    out[id] = (other / 2 ^ 3) + (lane % 2 ? up + 1 : down - 1) - id;)",
                    {{64}, {64}}),
            Ramp<int>(64));
}

TEST_F(Builtins, PrintfTakesVectors) {
  testing::internal::CaptureStdout();
  const auto results = Results(
      1,
      R"(*out = printf("%.1v2hlf %v3hhd|%s %#lx\n", (float2)(1, 2), (char3)(-1, 2, 3), "text", 255L);)");
  EXPECT_CL(clFinish(queue));
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "1.0,2.0 -1,2,3|text 0xff\n");
  EXPECT_EQ(results, std::vector{0});
}

}  // namespace
}  // namespace tripod::conformance
