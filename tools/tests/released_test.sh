#!/usr/bin/env bash
# What the first release stored still works. It made the files of released/, which never change:
#
#   portable.o     hipcc -c program.hip
#   compressed.o   hipcc -c --offload-compress program.hip
#   ready.o        hipcc -c --offload-arch=x86-64 --no-portable-image program.hip
#   relocatable.o  hipcc -c -fgpu-rdc program.hip
#   scan.clbin     CL_PROGRAM_BINARIES of a scan in place, through a restrict pointer
#   report.json    hip-ulp sinf --json report.json
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

released=$source_root/tools/tests/released

test_portable_images_run_and_are_now_right() {
  for object in portable compressed; do
    g++ "$released/$object.o" -L"$prefix/lib" -lamdhip64 -Wl,-rpath,"$prefix/lib"
    expect_output '256 92492492 42' ./a.out
  done
  expect_output '256 92492492 42' env TRIPOD_CPU_WARP_SIZE=64 ./a.out
}

test_relocatable_objects_link() {
  hipcc -fgpu-rdc "$released/relocatable.o"
  expect_output '256 92492492 42' ./a.out
}

# Its machine code is as it was, faults included, so only the last number counts.
test_precompiled_code_runs() {
  hipcc "$released/ready.o"
  [[ $(./a.out) == *' 42' ]]
}

test_opencl_binaries_run_and_are_now_right() {
  cat >a.cc <<'END'
#include <iostream>
#include <iterator>
#include "tools/tests/run_opencl.h"
int main() { std::cout << OpenClRun({std::istreambuf_iterator<char>(std::cin), {}}, true).cells[63]; }
END
  build_with_opencl a.cc
  expect_output 64 ./a.out <"$released/scan.clbin"
}

test_ulp_reports_open() {
  hip-ulp compare "$released/report.json" "$released/report.json"
}

run_tests
