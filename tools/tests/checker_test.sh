#!/usr/bin/env bash
# TRIPOD_CHECK, and gdb, on kernels.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

cp -rL tools/tests/planted "$TEST_TMPDIR/"
for source in "$TEST_TMPDIR"/planted/*.hip; do hipcc -std=c++20 -g -O1 -I. "$source" -o "${source%.hip}"; done
planted=$TEST_TMPDIR/planted
export TRIPOD_CHECK=all

test_each_planted_bug_is_reported_with_its_line() {
  local check line name part report status count failures=0
  for check in memory init race warp order sync; do
    count=0
    while read -r line name part; do
      for checks in all $check; do
        status=0
        report=$(TRIPOD_CHECK=$checks "$planted/$check" "$name" 2>&1) || status=$?
        # shellcheck disable=SC2053
        [[ $status == 66 && $report == *$part*"[$check]"* && $report =~ $check.hip:$line([^0-9]|$) ]] ||
          { echo "$name, line $line, under $checks ended with $status: $report" && failures=$((failures + 1)); }
      done
      count=$((count + 1))
    done < <(grep -n '  // [A-Za-z]*: ' "$planted/$check.hip" | sed -E 's|:.*  // ([A-Za-z]*):| \1|')
    expect_output "$count" grep -c '^CASE' "$planted/$check.hip"
  done
  ((failures == 0))
}

test_correct_programs_pass_in_silence() {
  local name lanes
  while read -r name; do
    for lanes in 32 64; do
      TRIPOD_CPU_WARP_SIZE=$lanes "$planted/correct" "$name" >"$name.out" 2>>errors || echo "$name failed" >>errors
    done
  done < <(sed -nE 's/^CASE\((\w+).*/\1/p' "$planted/correct.hip")
  expect_output text cat Heap.out
  for example in "$source_root"/examples/*.hip; do
    hipcc "$example"
    ./a.out >/dev/null 2>>errors || echo "$example failed" >>errors
  done
  expect_output '' cat errors
}

test_only_the_named_checks_run() {
  TRIPOD_CHECK=init,race,warp,order,sync "$planted/memory" Leak
  TRIPOD_CHECK=memory,race,warp,order,sync "$planted/init" BranchOnFreshMemory
  TRIPOD_CHECK=memory,init,warp,order,sync "$planted/race" BlocksAddWithoutAtomics
  TRIPOD_CHECK=memory,init,race,order,sync "$planted/warp" ExchangeWithANeighbour
  TRIPOD_CHECK=memory,init,race,warp,sync "$planted/order" KernelsInTwoStreams
  TRIPOD_CHECK=memory,init,race,warp,order "$planted/sync" BarrierForSomeLanes
  TRIPOD_CHECK=memory,style expect_failure "TRIPOD_CHECK names 'style'" "$planted/correct" Lock
}

test_findings_can_be_suppressed() {
  local line
  line=$(grep -n '// UploadInAnotherStream' "$planted/order.hip" | cut -d: -f1)
  export TRIPOD_CHECK_SUPPRESS="$PWD/déjà vu"
  expect_failure "TRIPOD_CHECK_SUPPRESS: $TRIPOD_CHECK_SUPPRESS" "$planted/correct" Lock
  printf '# Known.\r\norder:order.hip:%d\r\nrace:Kernel\r\n' "$line" >"$TRIPOD_CHECK_SUPPRESS"
  "$planted/order" UploadInAnotherStream
  "$planted/race" BlocksAddWithoutAtomics
  expect_failure 'in another stream' "$planted/order" KernelsInTwoStreams
}

test_findings_can_be_written_as_sarif() {
  local line
  line=$(grep -n '// GlobalWithoutBarrier' "$planted/race.hip" | cut -d: -f1)
  TRIPOD_CHECK_SARIF=clean.%p.sarif "$planted/correct" Lock
  expect_output '[]' jq -c '.runs[0].results' clean.[0-9]*.sarif
  (cd "$TEST_TMPDIR" && TRIPOD_CHECK_SARIF=$OLDPWD/found.sarif expect_failure race "$planted/race" GlobalWithoutBarrier)
  expect_output "race planted/race.hip $line $((line - 1))" jq -r '.runs[0].results[] | [.ruleId,
    (.locations[0].physicalLocation | .artifactLocation.uri, .region.startLine),
    .relatedLocations[0].physicalLocation.region.startLine] | join(" ")' found.sarif
  TRIPOD_CHECK_SARIF=absent/found.sarif expect_failure TRIPOD_CHECK_SARIF "$planted/correct" Lock
}

test_without_debug_information_the_kernel_is_named() {
  program 'cells[threadIdx.x + 4]' '__device__ int cells[4];' >a.hip
  hipcc a.hip
  expect_failure 'kernel Kernel(), block (0, 0, 0), thread (0, 0, 0): accesses 4 bytes at offset 16 of cells' ./a.out
}

test_gdb_stops_on_a_line_of_a_kernel() {
  unset TRIPOD_CHECK
  local line
  line=$(grep -n 'out\[0\] = message' "$planted/correct.hip" | cut -d: -f1)
  gdb -nx -batch -ex 'set breakpoint pending on' -ex "break correct.hip:$line" -ex run -ex backtrace \
    --args "$planted/correct" SharedMemory >log 2>&1 || true
  grep -q "^#0 .* at .*correct.hip:$line\$" log || { cat log && return 1; }
}

run_tests
