#!/usr/bin/env bash
# What ROCm's libraries and applications expect of an installation.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

test_amds_own_headers_and_guards() {
  for header in "$prefix"/include/hip/amd_detail/*; do echo "#include <hip/amd_detail/${header##*/}>"; done >a.hip
  program 'Half(8)' '#if !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HOST_DEFINES_H) || !defined(HIP_INCLUDE_HIP_HIP_RUNTIME_H)
#error
#endif
__host__ __device__ int Half(int x) { __hip_assert(x == X); return x / 2; }' >>a.hip
  hipcc -DX=8 a.hip
  expect_output 4 ./a.out
  hipcc -DX=9 a.hip
  expect_failure hipErrorLaunchFailure env TRIPOD_LOG=all ./a.out
}

test_what_sources_for_hip_6_count_on() {
  program 'static_cast<_Float16>(__half(1.0F)) + make_int3(0, 2, 0).data[1]' '#include <hip/hip_fp16.h>
auto start = std::chrono::high_resolution_clock::now();
__global__ void Empty(int** p) { __shared__ int none[0]; *p = none; }
template <int N, typename = char[N]> constexpr bool Sized(int) { return true; }
template <int N> constexpr bool Sized(...) { return false; }
static_assert(!Sized<0>(0));
template <typename T> int Call() { return T::template get(1); }' >a.hip
  hipcc a.hip
  expect_output 3 ./a.out
}

test_vectors_have_native_data_and_can_be_extended() {
  program 'Sum()' 'template <> struct HIP_vector_base<float, 8> {
  typedef float Native_vec_ __attribute__((ext_vector_type(8)));
  Native_vec_ data;
};
template <> __host__ __device__ inline HIP_vector_type<float, 8>& HIP_vector_type<float, 8>::operator++() noexcept { return *this += 2; }
__device__ int Sum() {
  HIP_vector_type<float, 8> wide = {};
  float4 narrow = {1, 2, 3, 4};
  const float4::Native_vec_ native = narrow.data;
  narrow.data = native * (++wide).data.lo;
  narrow.data[3] += 10;
  return (narrow++).w;
}' >a.hip
  hipcc a.hip
  expect_output 18 ./a.out
}

test_a_programs_macros_stay_out_of_the_headers() {
  local macros=(-D{{A..Z},lane,operand,bits,Move,kBits}"=4")
  for header in "$prefix"/include/hip/*.h; do echo "#include <hip/${header##*/}>"; done >a.hip
  program 'N + operand + __shfl(T, 0)' >>a.hip
  hipcc "${macros[@]}" a.hip
  expect_output 12 ./a.out
  printf '#include <hip/hip_runtime.h>\n#include <hip/hip_fp16.h>\n#include <hip/hip_complex.h>\n' >a.cc
  g++ -fsyntax-only -I"$prefix/include" -D{A..Z}=4 a.cc
}

test_a_kernel_reports_its_private_memory() {
  cat >a.hip <<'END'
#include <hip/hip_runtime.h>
__global__ void Small(int* p) { *p = 1; }
__global__ void Large(int* p) {
  volatile int cells[500];
  cells[p[0]] = 1;
  *p = cells[p[1]];
}
int main() {
  hipFuncAttributes small, large;
  if (hipFuncGetAttributes(&small, (void*)Small) || hipFuncGetAttributes(&large, (void*)Large)) return 1;
  printf("%zu %zu", small.localSizeBytes, large.localSizeBytes);
}
END
  hipcc a.hip
  expect_output '0 2000' ./a.out
}

test_ranges_of_roctx_are_in_the_trace() {
  cat >a.c <<'END'
#include <roctracer/roctx.h>
#include <stdio.h>
int main(void) {
  const roctx_range_id_t id = roctxRangeStart("whole");
  printf("%d", roctxRangePush("a \"step\""));
  printf("%d", roctxRangePush(NULL));
  roctxMark("here");
  roctxRangeStop(id);
  for (int i = 0; i < 3; ++i) printf("%d", roctxRangePop());
}
END
  gcc -std=c99 -Wall -Werror -I"$prefix/include" a.c -L"$prefix/lib" -Wl,-rpath,"$prefix/lib" -lroctx64
  expect_output 0110-1 env TRIPOD_TRACE=trace.json ./a.out
  expect_output 'b:whole B:a "step" B: i:here e:whole E: E:' python3 -c \
    'import json; print(*(e["ph"] + ":" + e["name"] for e in json.load(open("trace.json"))[1:]))'
  expect_output 0110-1 ./a.out
}

run_tests
