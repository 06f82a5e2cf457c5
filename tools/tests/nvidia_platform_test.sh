#!/usr/bin/env bash
# HIP_PLATFORM=nvidia builds the examples with nvcc, against the CUDA runtime alone.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

export HIP_PLATFORM=nvidia

test_the_examples_build() {
  for example in "$source_root"/examples/*.hip; do
    hipcc -O3 -std=c++17 --offload-arch=sm_90 -Wall -fPIE -Wno-unused -c "$example" -o example.o
    hipcc example.o -o example
    nm example | grep cudaLaunchKernel >/dev/null
    [[ $(ldd example) != *libamdhip64* ]]
  done
}

test_the_wrappers_compile_as_c_and_need_no_driver() {
  cat >a.c <<'END'
#include <hip/hip_runtime_api.h>
int main(void) {
  hipDevice_t device;
  cudaStream_t theirs = 0;
  hipStream_t* ours = &theirs;
  return hipDeviceGet(&device, 0) == hipSuccess || hipStreamQuery(*ours) == hipSuccess;
}
END
  local toolkit=$CUDA_PATH/targets/x86_64-linux
  for language in c c++; do
    gcc -x $language -Wall -Wextra -Werror -D__HIP_PLATFORM_NVIDIA__ -I"$prefix/include" \
      -isystem "$toolkit/include" a.c -L"$toolkit/lib" -lcudart_static -lstdc++
    CUDA_VISIBLE_DEVICES='' ./a.out
  done
}

test_cudas_headers_may_follow_hips() {
  program '__any(1) + __shfl(2, 0) + atomicMax((float*)0, 1.0f) + hipThreadIdx_x' \
    $'#include <hip/hip_cooperative_groups.h>\n#include <hip/hip_fp8.h>\n#include <hip/hip_ext.h>' >a.hip
  hipcc --offload-arch=sm_90 -c a.hip
}

test_what_amds_compiler_accepts_is_translated() {
  program 'std::max(1, 2)' '#include <algorithm>
template <class F> __global__ void Call(F f) { f(); }
void Launch() { Call<<<1, 1>>>([] __device__ {}); }' >A.HIP
  hipcc -munsafe-fp-atomics -parallel-jobs=2 -mllvm -amdgpu-early-inline-all=true \
    -fgpu-flush-denormals-to-zero -fgpu-default-stream=per-thread --offload-arch=sm_90 -c A.HIP -o a.o
  nm a.o | grep _ptsz >/dev/null
}

test_thrust_brings_hip_with_it_as_rocthrust_does() {
  cat >a.hip <<'END'
#include <thrust/execution_policy.h>
#include <thrust/fill.h>
hipError_t Clear(int* data, hipStream_t stream) {
  thrust::fill_n(thrust::hip::par_nosync.on(stream), data, 9, 0);
  return hipStreamSynchronize(stream);
}
END
  hipcc -std=c++17 --offload-arch=sm_90 -c a.hip
}

test_hiprtc_is_nvrtc() {
  cat >a.cc <<'END'
#include <hip/hiprtc.h>
#include <string>
int main() {
  hiprtcProgram program;
  const char* options[] = {"--offload-arch=compute_90", "-O3"};
  size_t size = 0;
  hiprtcCreateProgram(&program, "__global__ void f() {}", "f.hip", 0, nullptr, nullptr);
  hiprtcCompileProgram(program, 2, options);
  hiprtcGetCodeSize(program, &size);
  std::string code(size, 0);
  hiprtcGetCode(program, &code[0]);
  return code.find(".target sm_90") == code.npos;
}
END
  hipcc a.cc -lhiprtc
  LD_LIBRARY_PATH=$CUDA_PATH/targets/x86_64-linux/lib ./a.out
}

test_a_missing_toolkit_is_named() {
  expect_failure 'cannot run /absent/bin/nvcc' env CUDA_PATH=/absent hipcc a.hip
}

run_tests
