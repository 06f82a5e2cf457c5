#!/usr/bin/env bash
# Times the kernels on the CPU with and without TRIPOD_CHECK. It fails if the checker finds anything.
#
#   ./bazelw run //benchmarks:checker -- [--benchmark_filter=REGEX]
set -euo pipefail

export TRIPOD_BACKENDS=cpu
exec benchmarks/compare Plain=benchmarks/tripod Checked='TRIPOD_CHECK=all benchmarks/tripod' "$@"
