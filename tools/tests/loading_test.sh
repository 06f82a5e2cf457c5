#!/usr/bin/env bash
# How a program finds its device and its code: back ends, precompiled code, the cache and the compiler.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

program warpSize '__global__ void NeverLaunched() {}' >"$TEST_TMPDIR/a.hip"
hipcc "$TEST_TMPDIR/a.hip" -o "$TEST_TMPDIR/lanes"

# Runs a command, which must print 32, and says whether it loaded the compiler.
compiles() {
  LD_DEBUG=files expect_output 32 "$@" 2>loaded
  if grep -q libtripod_compiler loaded; then echo yes; else echo no; fi
}

test_a_warm_cache_spares_the_compiler() {
  expect_output yes compiles ../lanes
  expect_output 1 eval 'ls cache | wc -l'
  expect_output no compiles ../lanes
  expect_output 64 env TRIPOD_CPU_WARP_SIZE=64 ../lanes
}

test_a_large_table_is_cached_once() {
  cat >a.hip <<'END'
#include <hip/hip_runtime.h>
struct Table { int at[1 << 18]; };
static constexpr Table kTable = {{1, 2, 3, 4}};
template <int N> __global__ void Print(int i) { printf("%d", kTable.at[i + N]); }
int main() {
  Print<0><<<1, 1>>>(0), Print<1><<<1, 1>>>(0), Print<2><<<1, 1>>>(0), Print<3><<<1, 1>>>(0);
  return hipDeviceSynchronize();
}
END
  hipcc a.hip
  expect_output 1234 ./a.out
  expect_output 1 eval 'find cache -type f -size +1000k | wc -l'
}

test_a_damaged_entry_is_replaced() {
  ../lanes >/dev/null
  truncate -s -9 cache/*
  expect_output yes compiles ../lanes
  expect_output no compiles ../lanes
}

test_a_full_disk_or_a_kill_in_mid_write_leaves_no_entry() {
  # Cuts short each write to a file on disk. Files in memory have no links.
  gcc -w -shared -fPIC -xc - -o half.so <<'END'
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>
ssize_t write(int file, const void* bytes, size_t size) {
  return writev(file, &(struct iovec){(void*)bytes, size}, 1);
}
ssize_t writev(int file, const struct iovec* parts, int count) {
  struct stat status;
  fstat(file, &status);
  if (!S_ISREG(status.st_mode) || status.st_nlink == 0) return syscall(SYS_writev, file, parts, count);
  syscall(SYS_write, file, parts[count - 1].iov_base, parts[count - 1].iov_len / 2);
  if (getenv("KILL")) raise(SIGKILL);
  errno = ENOSPC;
  return -1;
}
END
  expect_output 32 env LD_PRELOAD=./half.so ../lanes
  expect_output '' ls -A cache
  local status=0
  KILL=1 LD_PRELOAD=./half.so ../lanes || status=$?
  ((status == 137))
  expect_output '' ls cache
  expect_output yes compiles ../lanes
  expect_output no compiles ../lanes
}

test_a_cache_that_others_can_write_is_not_used() {
  ../lanes >/dev/null
  chmod a+w cache
  expect_output yes compiles ../lanes
}

test_an_entry_that_others_can_write_is_not_used() {
  ../lanes >/dev/null
  chmod a+w cache/*
  expect_output yes compiles ../lanes
}

test_many_processes_share_a_cache() {
  seq 8 | xargs -P8 -n1 ../lanes >outputs
  expect_output 8 grep -c '^32$' outputs
  expect_output 1 eval 'ls cache | wc -l'
  expect_output no compiles ../lanes
}

test_the_cache_drops_what_was_used_longest_ago() {
  ../lanes >/dev/null
  local used=(cache/*)
  touch -d '3 days ago' "${used[@]}"
  expect_output no compiles ../lanes
  truncate -s 600K cache/{000000000000000a,000000000000000b,notes.txt}
  touch -d '2 days ago' cache/{000000000000000a,notes.txt,.tripod-killed}
  touch -d '1 day ago' cache/000000000000000b
  rm cache/.tally
  TRIPOD_CACHE_MB=1 TRIPOD_CPU_WARP_SIZE=64 ../lanes >/dev/null
  [[ ! -e cache/000000000000000a && ! -e cache/.tripod-killed && -e cache/000000000000000b && -e cache/notes.txt ]]
  expect_output no compiles ../lanes
}

test_an_unusable_cache_only_costs_time() {
  touch file
  expect_output 32 env TRIPOD_CACHE_DIR=file/below ../lanes
  expect_output 32 env TRIPOD_CACHE_DIR= ../lanes
}

test_precompiled_code_needs_no_compiler_or_cache() {
  hipcc --offload-arch=x86-64,sm_90 --no-portable-image ../a.hip
  expect_output no compiles ./a.out
  expect_output 64 env TRIPOD_CPU_WARP_SIZE=64 ./a.out
  [[ ! -e cache ]]
}

test_a_binary_with_code_for_another_device_says_so() {
  hipcc --offload-arch=sm_90 --no-portable-image ../a.hip
  expect_failure 'hipErrorNoBinaryForGpu' ./a.out
  expect_failure 'holds only [hip-nvptx64-nvidia-cuda--sm_90]' ./a.out
}

test_without_a_gpu_the_cpu_is_chosen() {
  expect_output 64 env -u TRIPOD_BACKENDS CUDA_VISIBLE_DEVICES= TRIPOD_CPU_WARP_SIZE=64 ../lanes
}

test_a_broken_driver_is_reported_before_the_cpu_takes_over() {
  gcc -shared -x c /dev/null -o libcuda.so.1
  expect_output 32 env -u TRIPOD_BACKENDS LD_LIBRARY_PATH=. ../lanes 2>warnings
  grep -q 'warning: .* the NVIDIA driver lacks' warnings
}

test_real_rocr_without_a_gpu_gives_way_in_silence() {
  [[ ! -e /dev/kfd ]] || skip "this machine has AMD's driver"
  # This build of ROCR needs a newer C++ library than the system may have.
  local rocr=(env -u TRIPOD_BACKENDS CUDA_VISIBLE_DEVICES= "LD_PRELOAD=$ROCR_PREFIX/lib/libstdc++.so.6" "ROCM_PATH=$ROCR_PREFIX")
  expect_output 32 "${rocr[@]}" ../lanes 2>warnings
  expect_output '' cat warnings
  expect_failure 'the amd back end is unavailable: ROCR finds no AMD GPU' "${rocr[@]}" TRIPOD_BACKENDS=amd ../lanes
}

test_a_broken_rocr_is_reported() {
  gcc -shared -x c /dev/null -o libhsa-runtime64.so.1
  expect_output 32 env -u TRIPOD_BACKENDS CUDA_VISIBLE_DEVICES= LD_LIBRARY_PATH=. ../lanes 2>warnings
  grep -q 'warning: .* ROCR lacks' warnings
}

test_native_code_says_what_it_holds_on_another_back_end() {
  cat >a.hip <<END
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);
__attribute__((global)) void Native() {}
int main() { return hipLaunchKernel((void*)Native, {1, 1, 1}, {1, 1, 1}, 0, 0, 0) == 209 ? 1 : 0; }
END
  "$TRIPOD_ENV/bin/clang++" --no-default-config -nogpulib -nogpuinc --hip-version=7.1.0 --offload-arch=gfx942 -fPIC -c a.hip
  hipcc a.o
  expect_failure "[hipv4-amdgcn-amd-amdhsa--gfx942], and nothing for " ./a.out
  expect_failure "rebuild it with Tripod's hipcc" ./a.out
}

test_a_named_back_end_must_be_there() {
  expect_failure 'hipErrorNoDevice: the nvidia back end is unavailable' env TRIPOD_BACKENDS=cpu,nvidia CUDA_VISIBLE_DEVICES= ../lanes
  expect_failure "TRIPOD_BACKENDS names 'abacus'" env TRIPOD_BACKENDS=abacus ../lanes
}

test_bad_settings_are_named() {
  expect_failure "TRIPOD_CPU_WARP_SIZE is '48'" env TRIPOD_CPU_WARP_SIZE=48 ../lanes
  expect_failure "TRIPOD_CPU_THREADS is '0'" env TRIPOD_CPU_THREADS=0 ../lanes
  expect_failure "TRIPOD_CPU_ARCH is 'z80'" env TRIPOD_CPU_ARCH=z80 ../lanes
}

test_calls_can_be_traced() {
  HIP_TRACE_API=1 ../lanes 2>&1 | grep 'hipDeviceSynchronize() = hipSuccess' >/dev/null
}

test_asking_about_a_kernel_makes_no_code_for_it() {
  cat >a.hip <<'END'
#include <hip/hip_runtime.h>
__global__ void Reverse(int* p) {
  __shared__ int cells[64];
  cells[threadIdx.x] = threadIdx.x;
  __syncthreads();
  p[threadIdx.x] = cells[63 - threadIdx.x];
}
int main() {
  hipFuncAttributes attributes;
  int* p;
  if (hipFuncGetAttributes(&attributes, (void*)Reverse) || hipMallocManaged(&p, 256)) return 1;
  Reverse<<<1, 64>>>(p);
  if (hipDeviceSynchronize()) return 1;
  printf("%zu %d", attributes.sharedSizeBytes, p[0]);
}
END
  hipcc a.hip
  expect_output '256 63' env TRIPOD_CACHE_DIR= TRIPOD_PASS_LOG=passes ./a.out
  grep -v outline passes >lowered
  expect_output block=64x1x1 grep -o 'block=[0-9x]*' lowered
}

run_tests
