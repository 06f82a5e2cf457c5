#!/usr/bin/env bash
# hiprtc's library, its cache and its needs. conformance/rtc tests its calls.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

# Runs the kernel of the source in its first argument, compiled with the options that follow.
cat >"$TEST_TMPDIR/run.c" <<'END'
#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>
#include <stdio.h>
int main(int count, const char** words) {
  static char bytes[1 << 20];
  hiprtcProgram program;
  hipModule_t module;
  hipFunction_t kernel;
  hiprtcCreateProgram(&program, words[1], "a.hip", 0, NULL, NULL);
  if (hiprtcCompileProgram(program, count - 2, words + 2) != HIPRTC_SUCCESS)
    return hiprtcGetProgramLog(program, bytes), puts(bytes), 1;
  hiprtcGetCode(program, bytes);
  return hipModuleLoadData(&module, bytes) || hipModuleGetFunction(&kernel, module, "run") ||
         hipModuleLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL) || hipDeviceSynchronize();
}
END
gcc -std=c99 -Wall -Werror -I"$prefix/include" "$TEST_TMPDIR/run.c" -L"$prefix/lib" -Wl,-rpath,"$prefix/lib" \
  -lhiprtc -lamdhip64 -o "$TEST_TMPDIR/run"

# printing EXPRESSION [DECLARATIONS]
printing() { printf '%s\nextern "C" __global__ void run() { printf("%%d", (int)(%s)); }' "${2-}" "$1"; }

# compiles OUTPUT ARGUMENTS...: says whether the run loaded the compiler.
compiles() {
  LD_DEBUG=files expect_output "$1" ../run "${@:2}" 2>loaded
  if grep -q libtripod_compiler loaded; then echo yes; else echo no; fi
}

test_the_library_exports_the_headers_functions() {
  grep -oE '\bhiprtc[A-Z]\w+\(' "$prefix/include/hip/hiprtc.h" | tr -d '(' | sort >declared
  expect_output 18 grep -c . declared
  nm -D --defined-only "$prefix/lib/libhiprtc.so.7" | awk '{ print $3 }' | sort | diff - declared
}

test_hipcc_links_it_unasked_and_only_if_needed() {
  hipcc ../run.c
  expect_output 3 ./a.out "$(printing 3)"
  program 3 >a.hip && hipcc a.hip
  [[ $(ldd a.out) != *libhiprtc* ]]
}

test_a_source_seen_before_needs_no_compiler() {
  expect_output yes compiles 3 "$(printing N)" -DN=3
  expect_output no compiles 3 "$(printing N)" -DN=3
  expect_output yes compiles 4 "$(printing N)" -DN=4
}

test_the_cache_notices_headers_that_change_or_appear() {
  mkdir first second
  echo '#define N 1' >second/n.h
  local arguments=("$(printing N '#include <n.h>')" -Ifirst -Isecond)
  # A file that has only just changed is not trusted to stay.
  sleep 2.1
  expect_output yes compiles 1 "${arguments[@]}"
  expect_output no compiles 1 "${arguments[@]}"
  echo '#define N 2' >first/n.h
  expect_output 2 ../run "${arguments[@]}"
  rm first/n.h
  echo '#define N 3' >second/n.h
  expect_output 3 ../run "${arguments[@]}"
}

test_four_libraries_are_all_that_it_needs() {
  mkdir lib
  cp "$prefix"/lib/{libamdhip64.so.7,libhiprtc.so.7,libhiprtc-builtins.so.7,libtripod_compiler.so} lib
  local source
  source=$(printing 'sqrtf(sizeof(size_t) * 2) + __half2float(1)' '#include <hip/hip_fp16.h>')
  expect_output 5 env PATH= LD_LIBRARY_PATH=lib ../run "$source" --sysroot=/absent --gcc-toolchain=/absent
  rm lib/libtripod_compiler.so
  expect_failure 'the compiler cannot be loaded' env LD_LIBRARY_PATH=lib ../run "$(printing 1)"
}

test_a_source_that_asks_follows_its_options_or_the_device() {
  local source
  source=$(printing LANES $'#ifdef __GFX9__\n#define LANES 64\n#else\n#define LANES 32\n#endif')
  expect_output 32 "$TEST_TMPDIR/run" "$source"
  TRIPOD_CPU_WARP_SIZE=64 expect_output 64 "$TEST_TMPDIR/run" "$source"
  TRIPOD_PROCESSOR=gfx942 expect_output 64 "$TEST_TMPDIR/run" "$source" --gpu-architecture=gfx942:xnack-
  TRIPOD_LOG=all expect_failure 'built for gfx942' "$TEST_TMPDIR/run" "$source" --offload-arch=gfx942
  expect_failure 'waves have 32 lanes' "$TEST_TMPDIR/run" "$(printing 1)" -mwavefrontsize64
}

test_types_that_hip_6_had_may_be_used_or_defined_again() {
  expect_output 16 "$TEST_TMPDIR/run" "$(printing 'sizeof(int32_t) + sizeof(uint32_t) + sizeof(uint64_t)' \
    'typedef unsigned int uint32_t; typedef unsigned long long uint64_t;')"
}

test_hipccs_own_folders_and_any_macro_are_accepted() {
  local folders
  mapfile -t folders < <(hipcc -x hip -E -v /dev/null 2>&1 >/dev/null | sed -n '/^#include <\.\.\./,/^End/s/^ /-I/p')
  ((${#folders[@]} > 3))
  expect_output 4 "$TEST_TMPDIR/run" "$(printing N $'#include <atomic>\n#include <hip/hip_bf16.h>')" "${folders[@]}" -DN=4 -DT=float
}

run_tests
