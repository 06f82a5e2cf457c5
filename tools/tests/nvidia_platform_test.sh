#!/usr/bin/env bash
# HIP_PLATFORM=nvidia builds the examples with nvcc, against the CUDA runtime alone.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

export HIP_PLATFORM=nvidia

test_the_examples_build() {
  for example in "$source_root"/examples/*.hip; do
    hipcc -O3 -std=c++17 --offload-arch=sm_90 -Wall -c "$example" -o example.o
    hipcc example.o -o example
    nm example | grep cudaLaunchKernel >/dev/null
    [[ $(ldd example) != *libamdhip64* ]]
  done
}

test_a_missing_toolkit_is_named() {
  expect_failure 'cannot run /absent/bin/nvcc' env CUDA_PATH=/absent hipcc a.hip
}

run_tests
