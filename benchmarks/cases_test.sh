#!/usr/bin/env bash
# Runs each case once. compare fails if a result is wrong.
set -euo pipefail

export TRIPOD_CACHE_DIR=$TEST_TMPDIR/cache
table=$(benchmarks/compare Tripod=benchmarks/tripod --benchmark_min_time=1x --benchmark_filter=-Idle)
grep 'MatrixProduct, us .*(1.00x)' <<<"$table"

# A program whose one case takes each of the given times in turn.
measure() {
  printf '%s\n' "${@:2}" >"$TEST_TMPDIR/times"
  benchmarks/compare --json="$TEST_TMPDIR/$1" "A=$TEST_TMPDIR/program" >/dev/null
}
cat >"$TEST_TMPDIR/program" <<END
#!/bin/sh
echo "{\"benchmarks\": [{\"name\": \"Case\", \"real_time\": \$(head -1 $TEST_TMPDIR/times)}]}"
sed -i 1d $TEST_TMPDIR/times
END
chmod +x "$TEST_TMPDIR/program"
measure steady 100 101 100
measure noisy 100 130 110
measure slower 125 120 122
benchmarks/regressions "$TEST_TMPDIR"/{noisy,slower}
benchmarks/regressions "$TEST_TMPDIR"/{slower,steady}
! found=$(benchmarks/regressions "$TEST_TMPDIR"/{steady,slower}) || exit 1
grep 'Case, us: 100 became 120' <<<"$found"
