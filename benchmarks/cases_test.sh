#!/usr/bin/env bash
# Runs each case once. compare fails if a result is wrong.
set -euo pipefail

export TRIPOD_CACHE_DIR=$TEST_TMPDIR/cache
table=$(benchmarks/compare Tripod=benchmarks/tripod --benchmark_min_time=1x --benchmark_filter=-Idle)
grep 'MatrixProduct, us .*(1.00x)' <<<"$table"
