#!/usr/bin/env bash
# hipcc with the flags of real Makefiles.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

test_extensions_and_languages() {
  program 7 | tee a.cu a.cpp >a.txt
  for input in a.cu a.cpp "-x hip a.txt" "-x cu a.txt"; do
    # shellcheck disable=SC2086
    hipcc $input
    expect_output 7 ./a.out
    rm a.out
  done
}

test_a_makefile_with_dependencies_objects_and_an_archive() {
  mkdir include
  echo '#define BASE 40' >include/base.h
  program 'BASE + EXTRA' '#include "base.h"
extern "C" int from_c(void);
static int checked = from_c() == 1 ? 0 : throw 0;' >main.hip
  echo 'int from_c(void) { int class = 1; return class; }' >plain.c
  hipcc -O2 -g -std=c++17 -Wall -Iinclude -DEXTRA=2 -MD -MP -c main.hip -o main.o
  grep -q 'include/base.h' main.d
  hipcc -c plain.c
  ar rc libplain.a plain.o
  hipcc main.o -L. -lplain -lm -o program
  expect_output 42 ./program
}

test_every_standard_and_level_without_warnings() {
  program '__cplusplus / 100' '#include <vector>
#include <cmath>
#include <complex>' >a.hip
  for pair in 11:0 14:1 20:s; do
    hipcc "-std=c++${pair%:*}" "-O${pair#*:}" -g -Wall -Wextra -Werror a.hip
    expect_output "20${pair%:*}" ./a.out
  done
}

test_relocatable_device_code() {
  program 'Twice(shared_value) + Own()' '__device__ int Twice(int);
extern __device__ int shared_value;
static __device__ int own = 1;
static __device__ int Own() { return own; }' >main.hip
  echo '__device__ int shared_value = 20; static __device__ int own = 2;
__device__ int Twice(int x) { return own * x; }' >other.hip
  expect_failure 'Twice(int)' hipcc -c main.hip
  hipcc -fgpu-rdc main.hip other.hip -o together
  expect_output 41 ./together
  hipcc -fgpu-rdc -c main.hip other.hip
  ar rc libother.a other.o
  hipcc -fgpu-rdc --hip-link main.o -L. -lother -o apart
  expect_output 41 ./apart
}

test_a_shared_library_serves_a_program_built_by_gcc() {
  program 5 | sed 's/int main/extern "C" int run/' >library.hip
  hipcc -fPIC -shared library.hip -o libkernels.so
  cat >host.cc <<'END'
#include <dlfcn.h>
int main() {
  for (int i = 0; i < 2; ++i) {
    void* library = dlopen("./libkernels.so", RTLD_NOW);
    if (!library || ((int (*)())dlsym(library, "run"))() != 0 || dlclose(library) != 0) return 1;
  }
}
END
  g++ host.cc -ldl
  expect_output $'5\n5' ./a.out
}

test_a_program_may_define_the_bfloat16_functions_that_rocm_lacks() {
  program '__float2bfloat162_rn(2).y + __floats2bfloat162_rn(3, 4).y' '#include <hip/hip_bf16.h>
    __device__ __hip_bfloat162 __float2bfloat162_rn(float x) { return {x, 10 * x}; }' >a.hip
  hipcc a.hip
  expect_output 24 ./a.out
}

# LLVM's callers would keep values in registers that such a function overwrites.
test_no_function_reaches_amds_code_generator_as_nobuiltin() {
  program 'Called(threadIdx.x)' '__device__ __attribute__((noinline)) int Called(int x) { return x * x; }' >a.hip
  TRIPOD_DUMP_DIR=new hipcc --offload-arch=gfx942 -c a.hip
  grep -q '^define internal .*Called' new/*.ll
  expect_output '' awk '/^; Function Attrs:.* nobuiltin/' new/*.ll
}

test_openmp_in_host_code() {
  cat >a.hip <<'END'
#include <hip/hip_runtime.h>
#include <omp.h>
__global__ void Add(int* total, int value) { atomicAdd(total, value); }
int main() {
  int* total;
  hipMallocManaged(&total, sizeof(int));
  *total = 0;
#pragma omp parallel num_threads(4)
  Add<<<1, 10>>>(total, omp_get_thread_num());
  hipDeviceSynchronize();
  printf("%d\n", *total);
}
END
  hipcc -fopenmp a.hip
  expect_output 60 ./a.out
  hipcc -fopenmp -c a.hip
  hipcc -fopenmp a.o -o linked
  expect_output 60 ./linked
}

test_files_as_users_save_them() {
  mkdir 'dé jà'
  { printf '\xef\xbb\xbf' && program 3 | sed 's/$/\r/'; } >'dé jà/mon noyau.hip'
  echo '"dé jà/mon noyau.hip" -o "dé jà/mon programme"' >arguments
  hipcc @arguments
  expect_output 3 './dé jà/mon programme'
}

test_fast_math_uses_the_gpus_approximations() {
  echo '#include <hip/hip_runtime.h>
__global__ void K(float* x) { *x = std::exp(*x) / sinf(*x); }' >a.hip
  TRIPOD_DUMP_DIR=. hipcc -c --offload-arch=sm_90 a.hip
  expect_failure '' grep approx ./*.ptx
  TRIPOD_DUMP_DIR=. hipcc -c --offload-arch=sm_90 -ffast-math a.hip
  for instruction in ex2 sin div; do grep -q "$instruction.approx.ftz.f32" ./*.ptx; done
}

test_the_fast_tier_takes_nothing_else_of_fast_math() {
  echo '#include <hip/hip_runtime.h>
__global__ void K(float* x) { *x = std::exp(*x) / sinf(*x); }' >a.hip
  TRIPOD_DUMP_DIR=. hipcc -c --offload-arch=sm_90 --device-math=fast a.hip
  grep -q ex2.approx ./*.ptx && grep -q div.rn.f32 ./*.ptx
  expect_failure '' grep sin.approx ./*.ptx
  expect_failure "'--device-math=exact' is not --device-math=rounded, accurate or fast" \
    hipcc -c --device-math=exact a.hip
}

test_c_programs_have_the_devices_math() {
  echo '#include <hip/hip_accurate_math.h>
#include <stdio.h>
int main(void) { printf("%a %a", cr_logf(0x1.2f1fd6p+3f), tripod_erfinv(1)); }' >a.c
  gcc -I"$prefix/include" a.c -L"$prefix/lib" -lamdhip64 -Wl,-rpath,"$prefix/lib"
  expect_output '0x1.1fcbcep+1 inf' ./a.out
}

test_an_unsigned_index_into_shared_memory_wraps_around() {
  program '(cells[0] = 5, (cells + gridDim.x)[~blockIdx.x])' '__shared__ volatile int cells[2];' >a.hip
  hipcc a.hip
  expect_output 5 ./a.out
}

test_amds_targets_get_precompiled_code_where_they_can() {
  program 1 >a.hip
  hipcc --offload-arch=gfx90a:xnack-:sramecc+ --offload-arch=gfx11-generic,gfx803 a.hip 2>warnings
  grep -q 'no precompiled code for gfx803' warnings
  roc-obj -d -t 'gfx90a:sramecc\+:xnack-' a.out
  grep -q s_endpgm ./*gfx90a*.s
  program 'big[blockIdx.x]' '__shared__ volatile char big[70000];' >big.hip
  hipcc -c --offload-arch=gfx1100 big.hip 2>warnings
  grep -q 'no precompiled code for gfx1100: .*local memory' warnings
  expect_failure 'local memory' hipcc -c --offload-arch=gfx1100 --no-portable-image big.hip
}

test_errors_name_their_cause_and_leave_no_output() {
  program missing >a.hip
  touch a.o
  expect_failure "a.hip:3:49: error: use of undeclared identifier 'missing'" hipcc -c a.hip
  [[ ! -e a.o ]]
  expect_failure "no such file or directory: 'absent.hip'" hipcc absent.hip
  expect_failure 'no input files' hipcc
  expect_failure "unknown target 'sm_1'" hipcc --offload-arch=sm_1 a.hip
  expect_failure '--frobnicate' hipcc --frobnicate a.hip
  expect_failure "HIP_PLATFORM is 'intel'" env HIP_PLATFORM=intel hipcc a.hip
  program '__builtin_amdgcn_s_getpc()' >b.hip
  expect_failure '__builtin_amdgcn_s_getpc, which cannot run on sm_90' hipcc --offload-arch=sm_90 b.hip
  program 'Nop()' '__device__ int Nop() { asm("v_nop"); return 0; }' >c.hip
  hipcc c.hip
  expect_failure 'the inline assembly "v_nop"' ./a.out
  program '__ballot_sync(0xffffffff, 1)' >d.hip
  expect_failure 'a mask must be a 64-bit integer' hipcc d.hip
}

# Alone, each 1 is too small to change the cell.
test_combining_atomics_can_be_turned_off() {
  cat >a.hip <<'END'
#include <hip/hip_runtime.h>
__managed__ float sum = 1 << 25;
__global__ void Add() { atomicAdd(&sum, 1.0f); }
int main() {
  Add<<<1, 32>>>();
  hipDeviceSynchronize();
  printf("%.0f\n", sum - (1 << 25));
}
END
  hipcc a.hip
  expect_output 32 ./a.out
  hipcc --no-combine-atomics a.hip
  expect_output 0 ./a.out
}

test_the_kernel_headers_compile_in_every_dialect() {
  for header in runtime fp16 bf16 bfloat16 complex cooperative_groups math_constants; do
    echo "#include <hip/hip_$header.h>"
  done >a.cc
  for standard in 11 14 23; do hipcc -std=c++$standard -Wall -Wextra -Werror -fsyntax-only a.cc; done
  g++ -std=c++11 -Wall -Wextra -Werror -isystem "$prefix/include" -c a.cc
  grep -v bf16 a.cc >a.c
  gcc -std=c99 -Wall -Wextra -Werror -isystem "$prefix/include" -c a.c
}

test_the_api_header_compiles_as_c_and_with_gcc() {
  echo '#include <hip/hip_runtime_api.h>
int main(void) { void* p; return hipMalloc(&p, 1) != hipSuccess || hipFree(p) != hipSuccess; }' >a.c
  for compiler in 'gcc -std=c99' 'g++ -x c++ -std=c++11'; do
    $compiler -Wall -Wextra -Werror -D__HIP_PLATFORM_AMD__ -I"$prefix/include" a.c -L"$prefix/lib" -lamdhip64 -Wl,-rpath,"$prefix/lib"
    ./a.out
  done
}

test_the_float_functions_are_in_std() {
  program 'std::floorf(std::sqrtf(10 + threadIdx.x))' >a.hip
  hipcc a.hip
  expect_output 3 ./a.out
}

test_hiprun_compiles_and_passes_arguments() {
  echo 'int main(int, char** argv) { printf("%s %d", argv[1], N); return 0; }' >a.hip
  expect_output 'a b 3' "$source_root/tools/hiprun/hiprun.sh" "$prefix/bin/hipcc" -DN=3 -includestdio.h a.hip 'a b'
}

test_a_crash_says_so() {
  mkfifo a.hip
  hipcc -c a.hip 2>errors &
  # Opening the pipe waits until hipcc reads it.
  { kill -SEGV $! && sleep 1; } >a.hip
  kill -KILL $! 2>/dev/null || true
  grep -q 'the compiler crashed' errors
}

run_tests
