#!/usr/bin/env bash
# TRIPOD_CHECK, and gdb, on kernels.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

bugs=$TEST_TMPDIR/planted_bugs
cp tools/tests/planted_bugs.hip "$bugs.hip"
hipcc -std=c++20 -g -O1 -I. "$bugs.hip" -o "$bugs"
export TRIPOD_CHECK=memory,race,sync

test_each_planted_bug_is_reported_with_its_line() {
  local line name part report status count=0
  while read -r line name part; do
    status=0
    report=$("$bugs" "$name" 2>&1) || status=$?
    # shellcheck disable=SC2053
    [[ $status == 66 && $report == *$part* && $report =~ planted_bugs.hip:$line([^0-9]|$) ]] ||
      { echo "$name, line $line, ended with $status: $report" && return 1; }
    count=$((count + 1))
  done < <(grep -n '  // [A-Za-z]*: ' "$bugs.hip" | sed -E 's|:.*  // ([A-Za-z]*):| \1|')
  expect_output "$((count + 1))" grep -c '^CASE' "$bugs.hip"
}

test_correct_programs_pass_in_silence() {
  expect_output text "$bugs" Correct 2>errors
  TRIPOD_CPU_WARP_SIZE=64 expect_output text "$bugs" Correct 2>>errors
  for example in "$source_root"/examples/*.hip; do
    hipcc "$example"
    ./a.out >/dev/null 2>>errors
  done
  expect_output '' cat errors
}

test_only_the_named_checks_run() {
  TRIPOD_CHECK=race,sync "$bugs" Leak
  TRIPOD_CHECK=memory,sync "$bugs" ReadWithoutBarrier
  TRIPOD_CHECK=memory,race "$bugs" BarrierForSomeLanes
  TRIPOD_CHECK=race expect_failure 'race on shared memory' "$bugs" ReadWithoutBarrier
  TRIPOD_CHECK=memory,style expect_failure "TRIPOD_CHECK names 'style'" "$bugs" Correct
}

test_without_debug_information_the_kernel_is_named() {
  program 'cells[threadIdx.x + 4]' '__device__ int cells[4];' >a.hip
  hipcc a.hip
  expect_failure 'kernel Kernel(), block (0, 0, 0), thread (0, 0, 0): accesses 4 bytes at offset 16 of cells' ./a.out
}

test_gdb_stops_on_a_line_of_a_kernel() {
  unset TRIPOD_CHECK
  local line
  line=$(grep -n 'out\[0\] = message' "$bugs.hip" | cut -d: -f1)
  gdb -nx -batch -ex 'set breakpoint pending on' -ex "break planted_bugs.hip:$line" -ex run -ex backtrace \
    --args "$bugs" Correct >log 2>&1 || true
  grep -q "^#0 .* at .*planted_bugs.hip:$line\$" log || { cat log && return 1; }
}

run_tests
