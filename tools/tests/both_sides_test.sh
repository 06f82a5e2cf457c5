#!/usr/bin/env bash
# What hipcc does without making code covers a source's device side as well as its host side.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

# Writes a.hip, in which only the device side reads device.h, whose Value gives $1.
write_source() {
  echo "__device__ int Value() { return $1; }" >device.h
  echo '__device__ int Value();' >host.h
  program 'Value()' '#ifdef __HIP_DEVICE_COMPILE__
#include "device.h"
#else
#include "host.h"
#endif' >a.hip
  touch -d '1 minute ago' a.hip device.h host.h
}

test_preprocessed_output_has_both() {
  write_source 111
  hipcc -E a.hip >piped.i
  hipcc -E a.hip -o named.i
  cmp piped.i named.i
  grep -q 'return 111' piped.i
  grep -q 'int Value();' piped.i
  hipcc -E --cuda-device-only a.hip >device.i
  grep -q 'return 111' device.i
  expect_failure '' grep 'int Value();' device.i
  hipcc -E --cuda-host-only a.hip >host.i
  expect_failure '' grep 'return 111' host.i
}

# Prints the words of a make rule that name this folder's files.
own_files() { "$@" | tr ' ' '\n' | grep -E '^\w+\.\w+:?$' | xargs; }

test_dependencies_have_both() {
  write_source 1
  expect_output 'a.o: a.hip host.h device.h' own_files hipcc -MM a.hip
  expect_output 'a.o: a.hip host.h device.h' own_files hipcc -M a.hip
  hipcc -MMD -MP -c a.hip -o out.o
  expect_output 'out.o: a.hip host.h device.h host.h: device.h:' own_files cat out.d
  hipcc -MMD --genco a.hip -o code.co
  expect_output 'code.co: a.hip device.h' own_files cat code.d
  expect_output 'a.o: a.hip device.h' own_files hipcc -MM --cuda-device-only a.hip
  rm device.h
  expect_output 'a.o: a.hip host.h device.h' own_files hipcc -MM -MG a.hip
}

test_a_check_of_syntax_has_both() {
  write_source 1
  hipcc -fsyntax-only a.hip
  write_source undeclared
  expect_failure "undeclared identifier 'undeclared'" hipcc -fsyntax-only a.hip
  [[ ! -e a.o && ! -e a.out ]]
}

test_standard_input_has_both() {
  write_source 5
  # shellcheck disable=SC2002  # A pipe cannot be read twice.
  cat a.hip | hipcc -I. -x hip -
  expect_output 5 ./a.out
}

build() { ccache "$1" -x hip -c a.hip -o a.o && hipcc a.o && ./a.out; }

test_ccache_sees_an_edit_of_the_device_side() {
  export CCACHE_DIR=$PWD/ccache
  for compiler in hipcc "$prefix/lib/llvm/bin/clang++"; do
    write_source 111
    ccache --zero-stats >/dev/null
    expect_output 111 build "$compiler"
    expect_output 111 build "$compiler"
    ccache --print-stats | grep -E 'cache_hit\s+1' >/dev/null
    write_source 222
    expect_output 222 build "$compiler"
  done
}

test_a_long_double_that_would_not_arrive_is_refused() {
  for declaration in '__global__ void K(long double) {}' \
    'struct P { char c; long double x[2]; }; struct Q : P {}; __global__ void K(const Q*) {}' \
    'template <class F> __global__ void K(F f) { f(); }
     void Launch(long double x) { K<<<1, 1>>>([=] __device__ { printf("%f", (double)x); }); }' \
    'namespace n { __device__ long double x; }'; do
    program 1 "$declaration" >a.hip
    expect_failure "where 'long double' is only a 'double'" hipcc a.hip
  done
  program 'Half(7.0L) * 2' 'constexpr long double kHalf = 0.5L;
__device__ long double Half(long double x) { return x * kHalf; }' >a.hip
  hipcc a.hip
  expect_output 7 ./a.out
}

run_tests
