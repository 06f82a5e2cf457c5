#!/usr/bin/env bash
# Sources that ask which processor they are on, and the devices that run them.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

# A program that prints its device's processor and warp size, and then the kernel's expression $1.
asking() {
  program "$@" | sed 's/^  Kernel<<</  hipDeviceProp_t p;\n  if (hipGetDeviceProperties(\&p, 0)) return 1;\n  printf("%s %d ", p.gcnArchName, p.warpSize);\n&/'
}
lanes=$'#ifdef __GFX9__\n#define LANES 64\n#else\n#define LANES 32\n#endif'

images() { roc-obj-ls "$1" | sed -n 's/.*--\(portable[^ ]*\).*size=[1-9].*/\1/p' | xargs; }

test_a_source_that_does_not_ask_has_one_image() {
  asking warpSize >a.hip
  hipcc a.hip
  expect_output portable images a.out
  expect_output 'gfx1030 32 32' ./a.out
  expect_output 'gfx906 64 64' env TRIPOD_CPU_WARP_SIZE=64 ./a.out
  expect_output 'gfx942 64 64' env TRIPOD_PROCESSOR=' GFX942:xnack-' TRIPOD_CPU_WARP_SIZE=32 ./a.out
  expect_failure "TRIPOD_PROCESSOR is 'sm_90'" env TRIPOD_PROCESSOR=sm_90 ./a.out
  # The host's code may count on the processor that its build names.
  hipcc --offload-arch=gfx90a a.hip
  expect_output portable images a.out
  expect_output 'gfx90a 64 64' ./a.out
  expect_output 'gfx1030 32 32' env TRIPOD_CPU_WARP_SIZE=32 ./a.out
}

test_each_way_to_ask_gets_the_stand_ins() {
  local way
  for way in "$lanes" $'#if __gfx906__\n#define LANES 64\n#else\n#define LANES 32\n#endif' \
    $'#ifdef __HIP_DEVICE_COMPILE__\n#define LANES __AMDGCN_WAVEFRONT_SIZE__\n#else\n#define LANES 0\n#endif' \
    '#define LANES __builtin_amdgcn_sdot4(warpSize, 1, 0, false)' \
    '#define LANES sizeof(char[warpSize]) * std::integral_constant<int, warpSize / warpSize>::value'; do
    asking LANES "$way" >a.hip
    hipcc -Werror -Wno-deprecated-pragma a.hip 2>errors
    [[ ! -s errors ]]
    expect_output 'portable-gfx1030 portable-gfx906' images a.out
    expect_output 'gfx1030 32 32' ./a.out
    expect_output 'gfx906 64 64' env TRIPOD_CPU_WARP_SIZE=64 ./a.out
  done
}

test_the_programs_images_choose_the_processor() {
  asking LANES "$lanes" >a.hip
  hipcc --offload-compress --offload-arch=gfx942:xnack+ a.hip
  expect_output 'gfx942 64 64' ./a.out
  expect_failure 'built for gfx942, but this device is a gfx1100: add --offload-arch=gfx1100' \
    env TRIPOD_PROCESSOR=gfx1100 ./a.out
  printf '#include <hip/hip_runtime.h>\n%s\n__global__ void Other(int* p) { *p = LANES; }\n' "$lanes" >b.hip
  hipcc -c --offload-arch=gfx1030,gfx9-generic b.hip
  hipcc --offload-arch=gfx1100,gfx906 a.hip b.o
  expect_output 'gfx906 64 64' ./a.out
  TRIPOD_PROCESSOR=gfx1201 hipcc a.hip
  expect_output 'gfx1201 32 32' env TRIPOD_PROCESSOR=gfx1201 ./a.out
  expect_output gfx1201 env TRIPOD_PROCESSOR=gfx1201 rocm_agent_enumerator -t GPU
}

test_precompiled_code_is_for_its_own_image() {
  asking LANES "$lanes" >a.hip
  hipcc --offload-arch=x86-64,sm_90 --no-portable-image a.hip
  expect_output 'gfx1030 32 32' ./a.out
  expect_output 'gfx906 64 64' env TRIPOD_CPU_WARP_SIZE=64 ./a.out
  expect_output 1 grep -c 'sm_90-gfx1030' <(roc-obj-ls a.out)
  expect_failure 'add --offload-arch=gfx1030' hipcc --offload-arch=gfx90a,sm_90 a.hip
}

test_files_are_linked_for_the_processors_that_all_have() {
  asking 'Lanes() + One()' '__device__ int Lanes(); __device__ int One();' >a.hip
  printf '%s\n__device__ int Lanes() { return LANES; }\n' "$lanes" >b.hip
  printf '#ifndef __gfx803__\n__device__ int One() { return 1; }\n#endif\n' >c.hip
  hipcc -fgpu-rdc -c a.hip b.hip c.hip
  hipcc -fgpu-rdc a.o b.o c.o
  expect_output 'gfx1030 32 33' ./a.out
  hipcc -fgpu-rdc -c --offload-arch=gfx906,gfx942 c.hip
  hipcc -fgpu-rdc a.o b.o c.o
  expect_output 'gfx906 64 65' ./a.out
  hipcc -fgpu-rdc -c --offload-arch=gfx942 c.hip
  expect_failure 'compile all with the same --offload-arch' hipcc -fgpu-rdc a.o b.o c.o
}

test_a_source_need_suit_only_the_processors_that_are_named() {
  asking '__builtin_amdgcn_permlanex16(5, 6, 0, 0, false, false)' >a.hip
  hipcc a.hip 2>errors
  grep -q 'does not compile for gfx906' errors
  expect_output 'gfx1030 32 5' ./a.out
  expect_failure 'when compiling for gfx906' hipcc --offload-arch=gfx1030,gfx906 a.hip
}

test_a_host_that_takes_the_wave_size_as_a_constant_gets_only_that_size() {
  asking 'kLanes' 'constexpr int kLanes = warpSize; int host_lanes = kLanes;' >a.hip
  hipcc a.hip 2>errors
  grep -q 'only with 32 lanes' errors
  expect_output portable-gfx1030 images a.out
  hipcc --offload-arch=gfx90a a.hip
  expect_output 'gfx90a 64 64' ./a.out
}

test_spirv_is_one_image_for_all() {
  asking LANES $'#ifndef __SPIRV__\n#error\n#endif\n'"$lanes" >a.hip
  hipcc --offload-arch=amdgcnspirv a.hip
  expect_output portable images a.out
}

test_every_processors_text_and_headers_count() {
  printf '#ifdef __GFX9__\n#include "nine.h"\n#elif __GFX10__\n#include "ten.h"\n#endif\n' >a.hip
  echo 'int nine;' >nine.h
  echo 'int ten;' >ten.h
  for side in --offload-host-device --offload-device-only; do
    expect_output 2 grep -c -e '^int nine' -e '^int ten' <(hipcc $side -E a.hip)
    expect_output 2 grep -c -e nine.h -e ten.h <(hipcc $side -MM a.hip | xargs -n 1)
  done
}

test_what_only_amd_can_run_is_named_when_compiling() {
  asking 'Odd()' '__device__ int Odd() { asm("s_getpc_b64 s[0:1]"); return __builtin_amdgcn_s_getreg(1); }' >a.hip
  hipcc -c a.hip 2>errors
  grep -q 'only an AMD GPU can run __builtin_amdgcn_s_getreg' errors
  grep -q 'only an AMD GPU can run the inline assembly "s_getpc_b64' errors
}

test_builtins_of_later_processors() {
  asking '__builtin_amdgcn_sudot4(true, 0xff, false, 0xff, 1, false) + __builtin_amdgcn_sudot8(false, 15, true, 15, 0, true) + __builtin_amdgcn_permlane64(1000)' >a.hip
  hipcc --offload-arch=gfx1100 a.hip
  expect_output 'gfx1100 32 731' ./a.out
}

run_tests
