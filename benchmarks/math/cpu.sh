#!/usr/bin/env bash
# Compares Tripod's math on one core with SLEEF's, in vectors of the same width.
#
#   ./bazelw run //benchmarks/math:cpu -- [avx2] [rounded | fast] [--json=FILE] [--benchmark_filter=REGEX]
set -euo pipefail

arch=x86-64-v4
if [[ ${1-} == avx2 ]]; then arch=x86-64-v3 && shift; fi
program=tripod
if [[ ${1-} == rounded || ${1-} == fast ]]; then program+=-$1 && shift; fi
grep -q avx512vl /proc/cpuinfo || arch=x86-64-v3
exec benchmarks/compare "Tripod=TRIPOD_BACKENDS=cpu TRIPOD_CPU_ARCH=$arch taskset -c 0 benchmarks/math/$program" \
  "SLEEF=taskset -c 0 benchmarks/math/sleef-$arch" --benchmark_filter=compute "$@"
