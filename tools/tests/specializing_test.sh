#!/usr/bin/env bash
# When kernels get special code, and what the cache remembers of it.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

# Builds a.out from the statements on standard input. Launch says whether special code has run. The
# kernel works for longer in the kind of code that it is told to.
build() {
  cat >a.hip <<END
#include <hip/hip_runtime.h>
#include <sys/wait.h>
#include <unistd.h>
__global__ void Work(int* special, int size, bool slow_if_special) {
  *special = __builtin_constant_p(size);
  const int steps = *special == slow_if_special ? 10 * size : size;
  for (volatile int step = 0; step < steps; step = step + 1) {}
}
bool Launch(int size = 100000, bool slow_if_special = false) {
  static int* special;
  if (!special && hipMallocManaged(&special, 4) != hipSuccess) abort();
  Work<<<1, 1>>>(special, size, slow_if_special);
  if (hipDeviceSynchronize() != hipSuccess) abort();
  return *special;
}
int main(int argc, char** argv) {
$(cat)
}
END
  hipcc a.hip
}

test_a_hot_kernel_becomes_special_and_the_next_run_starts_so() {
  build <<'END'
printf("%d", Launch());
while (argc > 1 && !Launch()) {}
printf("%d", Launch(100001));
END
  TRIPOD_TRACE=trace.json expect_output 00 timeout 120 ./a.out until-special
  for text in '"name":"compiling Work' '"name":"specialising Work' '"code":"general"' '"code":"special"'; do
    grep -qF "$text" trace.json
  done
  TRIPOD_TRACE=trace.json expect_output 10 ./a.out
  expect_failure 0 grep -c '"cat":"compiler"' trace.json
  TRIPOD_SPECIALIZE=' Off' expect_output 00 ./a.out
  TRIPOD_SPECIALIZE=always expect_output 11 ./a.out
  TRIPOD_SPECIALIZE=sometimes expect_failure "TRIPOD_SPECIALIZE is 'sometimes'" hipinfo
}

test_queued_launches_take_code_that_comes_later() {
  build <<'END'
static volatile int special;
for (int i = 0; i < 200000; ++i) Work<<<1, 1>>>(const_cast<int*>(&special), 100000, false);
while (!special) hipStreamQuery(0) == hipSuccess ? abort() : (void)usleep(1000);
_exit(0);
END
  timeout 120 ./a.out
}

test_slower_code_is_dropped_for_good() {
  build <<'END'
while (argc > 1 && !Launch(100000, true)) {}
int special = 0;
for (int general = 0; general < 300; ++general) {
  if (Launch(100000, true)) general = 0, ++special;
}
if (argc == 1) printf("%d", special);
END
  timeout 120 ./a.out until-dropped
  expect_output 0 ./a.out
}

test_variants_are_bounded() {
  build <<'END'
int special = 0;
for (int size = 1; size <= 40; ++size) special += Launch(size);
printf("%d", special);
END
  TRIPOD_SPECIALIZE=always TRIPOD_TRACE=trace.json expect_output 5 ./a.out
  expect_output 6 grep -c '"name":"specialising.*"ph":"B"' trace.json
}

test_a_process_may_end_or_fork_at_any_time() {
  build <<'END'
for (int i = 0; i < 3; ++i) Launch(600000);
usleep(atoi(argv[1]) * 1000);
if (argc == 2) return 0;
if (fork() == 0) while (!Launch(600001)) {}
int status = 0;
wait(&status);
return status != 0;
END
  for milliseconds in 0 2 5 10 15 20 30 40 50 70 100; do
    TRIPOD_CACHE_DIR='' ./a.out "$milliseconds"
  done
  TRIPOD_CACHE_DIR='' timeout 120 ./a.out 10 fork
}

run_tests
