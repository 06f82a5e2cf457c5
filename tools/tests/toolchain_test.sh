#!/usr/bin/env bash
# What real builds ask of hipcc beyond a plain program: listings, sanitizers, partial links, and the
# options of AMD's clang.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

two_kernels() {
  program cell '__device__ int cell = 9;
extern "C" __global__ void Other(int* p) { *p = 1; }'
}

test_device_code_as_text() {
  two_kernels >a.hip
  hipcc -S --cuda-device-only --offload-arch=gfx90a a.hip -o one.s
  grep -q '^Other:' one.s && grep -q '^_Z6Kernelv:' one.s && grep -q NumVgprs one.s
  hipcc -S --cuda-device-only --offload-arch=sm_90,x86-64-v3 a.hip
  grep -q '.entry Other' a-hip-nvptx64-nvidia-cuda-sm_90.s
  grep -q 'retq' a-hip-x86_64-*-v3.s
  hipcc -S -emit-llvm --cuda-device-only a.hip
  grep -q '^define .*amdgpu_kernel void @Other' a-hip-amdgcn-amd-amdhsa-gfx1030.ll
}

test_save_temps_keeps_the_device_code() {
  two_kernels >a.hip
  mkdir out
  hipcc -save-temps=obj --offload-arch=gfx942 a.hip -o out/program
  expect_output 9 out/program
  grep -q s_endpgm out/a-hip-amdgcn-amd-amdhsa-gfx942.s
  grep -q '^define' out/a-hip-amdgcn-amd-amdhsa-gfx942.ll
}

test_an_amd_target_has_one_elf_code_object() {
  two_kernels >a.hip
  hipcc -fgpu-rdc -save-temps --offload-arch=gfx90a a.hip -o program
  grep -q s_endpgm program-hip-amdgcn-amd-amdhsa-gfx90a.s
  roc-obj-ls program | grep -e --gfx90a | roc-obj-extract -o - >object
  readelf --dyn-syms --wide object >symbols
  for name in Other.kd _Z6Kernelv.kd cell; do grep -q " $name$" symbols; done
  hipcc --cuda-device-only --no-gpu-bundle-output --offload-arch=gfx90a -c a.hip -o bare
  readelf --dyn-syms bare | grep Other.kd >/dev/null
}

# Prints the atomic instructions of the call $3, on a cell of type $2, for the processor $1.
atomics_of() {
  cat >a.hip <<END
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>
__global__ void Kernel($2* cells, $2* values) {
  auto* cell = cells + threadIdx.x;
  auto value = values[threadIdx.x];
  $3;
}
END
  hipcc --cuda-device-only -S "--offload-arch=$1" "${@:4}" a.hip -o - |
    grep -oE '_atomic_[a-z0-9_]+' | sed 's/_atomic_//' | sort -u | xargs
}

test_unsafe_additions_are_one_instruction_on_amd() {
  local unsafe='unsafeAtomicAdd(cell, value)' plain='atomicAdd(cell, value)' flag=-munsafe-fp-atomics
  expect_output add_f64 atomics_of gfx90a double "$unsafe"
  expect_output add_f32 atomics_of gfx1100 float "$unsafe"
  expect_output pk_add_f16 atomics_of gfx942 __half "$unsafe"
  expect_output pk_add_bf16 atomics_of gfx1200 __hip_bfloat162 "$unsafe"
  expect_output cmpswap_x2 atomics_of gfx90a double "$plain"
  expect_output add_f64 atomics_of gfx90a double "$plain" $flag
  expect_output add_f32 atomics_of gfx950 float "$plain" -Xarch_device $flag
  expect_output add_f32 atomics_of gfx90a float \
    '__hip_atomic_fetch_add(cell, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)' $flag
  expect_output cmpswap atomics_of gfx90a float \
    'safeAtomicAdd(cell, value), atomicAdd_system(cell, value)' $flag
}

test_assembly_takes_a_short_in_a_whole_register() {
  cat >a.hip <<'END'
#include <hip/hip_runtime.h>
__global__ void Kernel(char* to, short x) { asm("flat_store_byte %0, %1" : : "v"(to), "v"(x)); }
END
  expect_output '' bash -c 'hipcc -c --offload-arch=gfx1100 a.hip 2>&1'
}

test_sanitizers_watch_the_host() {
  program 3 >a.hip
  hipcc -fsanitize=address,undefined -fno-sanitize-recover=all -Werror a.hip
  expect_output 3 ./a.out
  hipcc -Werror -fsanitize=thread a.hip
  expect_output 3 setarch -R ./a.out
  echo 'int main(int n, char**) { int* p = new int[4]; delete[] p; return p[n]; }' >freed.hip
  hipcc -fsanitize=address -O0 freed.hip
  expect_failure heap-use-after-free ./a.out
}

test_coverage_and_profiles_are_the_hosts() {
  program 3 >a.hip
  hipcc --coverage -fprofile-instr-generate -fcoverage-mapping --rtlib=compiler-rt -unwindlib=libgcc a.hip
  expect_output 3 ./a.out
  [[ -s a-a.gcda && -s default.profraw ]]
}

test_a_device_link_may_come_before_another_compilers_link() {
  program 'Twice(21)' '__device__ int Twice(int);' >main.hip
  echo '__device__ int Twice(int x) { return 2 * x; }' >twice.hip
  hipcc -fgpu-rdc -fPIC -c main.hip twice.hip
  local runtime=(-L"$prefix/lib" -lamdhip64 "-Wl,-rpath,$prefix/lib")
  hipcc -fgpu-rdc --hip-link -r main.o twice.o -o linked.o
  g++ linked.o "${runtime[@]}"
  expect_output 42 ./a.out
  hipcc -fgpu-rdc --emit-static-lib main.o twice.o -o libboth.a
  g++ libboth.a "${runtime[@]}"
  expect_output 42 ./a.out
  # Other relocatable code may define the same function for itself.
  echo '#include <hip/hip_runtime.h>
__device__ int Twice(int x) { return x; } __global__ void K(int* p) { *p = Twice(*p); }' >own.hip
  hipcc -fgpu-rdc linked.o own.hip
  expect_output 42 ./a.out
  hipcc -fgpu-rdc -r main.o -o joined.o
  hipcc -fgpu-rdc joined.o twice.o
  expect_output 42 ./a.out
}

test_options_that_tune_amds_tool_chain_are_accepted() {
  program 5 >A.HIP
  hipcc -Werror -parallel-jobs=4 -famd-opt -mcumode -mcode-object-version=4 -mprintf-kind=buffered \
    -Xoffload-linker --whole-archive -Xarch_device -mno-cumode -munsafe-fp-atomics \
    --gpu-bundle-output --gpu-max-threads-per-block=256 -fgpu-approx-transcendentals \
    -fgpu-default-stream=per-thread --offload-arch=gfx942,sm_90 --no-offload-arch=gfx942 A.HIP
  expect_output 5 ./a.out
  [[ $(roc-obj-ls a.out) != *gfx942* ]]
}

test_options_that_would_change_results_work_or_are_refused() {
  program warpSize >a.hip
  hipcc -mwavefrontsize64 a.hip
  expect_output 64 ./a.out
  expect_failure 'built for gfx906' env TRIPOD_PROCESSOR=gfx1030 ./a.out
  expect_failure 'not supported for gfx1100' hipcc -mwavefrontsize64 --offload-arch=gfx1100 a.hip
  expect_failure '-Xarch_gfx942 -DX is not supported' hipcc -Xarch_gfx942 -DX a.hip
  expect_failure '--hipstdpar is not supported' hipcc --hipstdpar a.hip
  program cell.x '__device__ struct S { int x; __device__ S() : x(clock()) {} } cell;' >b.hip
  expect_failure 'needs a constructor' hipcc -fgpu-allow-device-init b.hip
}

test_subnormal_floats_can_be_flushed() {
  program '(tiny * 2 == 0) + 2 * (__float_as_uint(least / 2) == 0) + 4 * (logf(tiny) < -200) + 8 * (small * 2 == 0)' \
    '__device__ float tiny = 0x1p-140f, least = 0x1p-126f; __device__ double small = 0x1p-1070;' >a.hip
  hipcc a.hip
  expect_output 0 ./a.out
  hipcc -Werror -fgpu-flush-denormals-to-zero a.hip
  expect_output 7 ./a.out
}

test_the_standard_librarys_assertions_work_in_kernels() {
  program 'std::array{4, 5}[threadIdx.x + INDEX]' '#include <array>' >a.hip
  hipcc -D_GLIBCXX_ASSERTIONS -DINDEX=1 a.hip
  expect_output 5 ./a.out
  hipcc -D_GLIBCXX_ASSERTIONS -DINDEX=2 a.hip
  expect_failure 'Assertion' ./a.out
}

test_clang_cpp_is_the_preprocessor() {
  echo 'a VALUE' >settings
  expect_output 'a 3' "$prefix/llvm/bin/clang-cpp" -P -DVALUE=3 settings
}

test_settings_may_have_any_case_and_spaces() {
  program warpSize >a.hip
  HIP_PLATFORM=' AMD ' hipcc a.hip
  expect_output 64 env TRIPOD_BACKENDS=' CPU ' TRIPOD_CPU_WARP_SIZE='64 ' TRIPOD_CPU_THREADS=' 1' \
    TRIPOD_CHECK='Memory, RACE' TRIPOD_CPU_ARCH=X86-64-V4 HIP_VISIBLE_DEVICES=' 0 ' ./a.out
  [[ -z $(HIP_TRACE_API=Off ./a.out 2>&1 >/dev/null) ]]
}

test_a_modules_texture_reference_may_get_its_format_last() {
  cat >kernel.hip <<'END'
#include <hip/hip_runtime.h>
texture<int2> pairs;
extern "C" __global__ void Read() { printf("%d\n", tex1Dfetch(pairs, 1).y); }
END
  hipcc --genco kernel.hip
  cat >a.hip <<'END'
#include <hip/hip_runtime.h>
int main() {
  hipModule_t module;
  hipFunction_t read;
  textureReference* pairs;
  int* p;
  if (hipMallocManaged(&p, 16)) return 1;
  p[3] = 8;
  return hipModuleLoad(&module, "kernel.co") || hipModuleGetFunction(&read, module, "Read") ||
         hipModuleGetTexRef(&pairs, module, "pairs") || hipTexRefSetAddress(nullptr, pairs, p, 16) ||
         hipTexRefSetFormat(pairs, HIP_AD_FORMAT_SIGNED_INT32, 2) ||
         hipModuleLaunchKernel(read, 1, 1, 1, 1, 1, 1, 0, 0, nullptr, nullptr) ||
         hipDeviceSynchronize() || hipModuleUnload(module);
}
END
  hipcc a.hip
  expect_output 8 ./a.out
}

run_tests
