#!/usr/bin/env bash
# A process outlives its kernels' faults, a lack of memory, forks and the compiler's failures.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

hipcc -std=c++20 -g -O1 -I. tools/tests/mishaps.hip -o "$TEST_TMPDIR/mishaps"
mishaps() { timeout 120 "$TEST_TMPDIR/mishaps" "$@"; }

# expect_fault CASE ERROR TEXT
expect_fault() {
  expect_output "$2" mishaps "$1" 2>errors
  grep -F 'block (2, 0, 0), thread (5, 3, 0)' errors | grep 'kernel .*Kernel<' | grep -qF "$3" ||
    { cat errors && return 1; }
}

test_a_wild_access_names_its_thread() {
  expect_fault Null hipErrorIllegalAddress 'illegal address 0x0'
  expect_fault Gather hipErrorIllegalAddress 'illegal address 0x0'
  expect_fault NonCanonical hipErrorIllegalAddress 'illegal address'
}

test_an_overflow_names_its_thread() { expect_fault Overflow hipErrorIllegalAddress 'stack overflow'; }

test_a_trap_or_assertion_names_its_thread() {
  expect_fault Trap hipErrorLaunchFailure trap
  expect_fault Assert hipErrorAssert Assertion
}

test_a_warp_that_can_never_go_on_gets_one_line() {
  mishaps Stuck 2>errors || true
  expect_output 1 grep -c 'SpinLock.*block (0, 0, 0), warp 0 has waited 5 seconds' errors
}

test_the_program_keeps_its_own_faults() {
  expect_output aba mishaps OwnHandlers 2>/dev/null
  local status=0
  mishaps HostFault || status=$?
  expect_output SEGV kill -l "$status"
}

test_exit_waits_for_work_but_not_for_ever() {
  expect_output hello mishaps ExitBeforeWork
  expect_output '' mishaps ExitWithEndlessWork
}

test_static_destructors_can_launch() { expect_output hipSuccess mishaps StaticDestructor; }

test_a_child_goes_on_unless_work_was_in_flight() {
  expect_output 'hipSuccess hipErrorNotInitialized hipSuccess' mishaps Fork 2>/dev/null
}

test_running_out_of_memory_loses_nothing() {
  expect_output 'hello 42' mishaps OutOfMemory 2>/dev/null
}

test_a_library_can_be_closed_with_work_in_flight() {
  cat >library.hip <<'END'
#include <hip/hip_runtime.h>
__global__ void Slow(int iteration) {
  for (const auto start = wall_clock64(); wall_clock64() - start < 20'000'000;);
  printf("%d", iteration);
}
extern "C" void Start(int iteration) { Slow<<<1, 1>>>(iteration); }
END
  cat >main.c <<'END'
#include <dlfcn.h>
int main(void) {
  for (int iteration = 0; iteration < 3; ++iteration) {
    void* library = dlopen("./library.so", RTLD_NOW);
    ((void (*)(int))dlsym(library, "Start"))(iteration);
    dlclose(library);
  }
}
END
  hipcc -shared -fPIC library.hip -o library.so
  gcc main.c -ldl
  expect_output 012 ./a.out
}

test_a_damaged_image_is_refused() {
  program 7 >a.hip
  hipcc a.hip
  local start
  start=$(LC_ALL=C grep -obUaP 'BC\xc0\xde' a.out | head -1 | cut -d: -f1)
  printf 'damage' | dd of=a.out bs=1 seek=$((start + 500)) conv=notrunc status=none
  expect_failure 'the portable image is damaged' ./a.out
}

test_a_fatal_error_of_llvm_becomes_a_result() {
  # LLVM has no instruction for this intrinsic on any target but its own.
  program 'Foreign(threadIdx.x, 1)' '__device__ int Foreign(int, int) __asm__("llvm.arm.qadd");' >a.hip
  hipcc a.hip
  expect_failure 'hipErrorInvalidImage' ./a.out
  expect_failure 'the compiler gave up' ./a.out
  expect_failure 'the compiler gave up' hipcc --offload-arch=sm_90 a.hip
}

test_clangs_pragmas_for_crashing_do_nothing() {
  program 7 '#pragma clang __debug llvm_fatal_error' >a.hip
  hipcc a.hip
}

run_tests
