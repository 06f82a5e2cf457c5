#!/usr/bin/env bash
# Compares Tripod's hipBLAS on the CPU with OpenBLAS, which it installs on first use.
#
#   ./bazelw run //benchmarks/blas:cpu -- [--benchmark_filter=REGEX]
set -euo pipefail
# shellcheck source=bazel/environment.sh
source bazel/environment.sh

printf -v peer %q "$(ensure_environment bazel/openblas.yml)"
export TRIPOD_BACKENDS=cpu
exec benchmarks/compare "Tripod=LD_LIBRARY_PATH=root/lib benchmarks/blas/tripod" \
  "OpenBLAS=BLAS=openblas LD_LIBRARY_PATH=$peer/lib benchmarks/blas/tripod" \
  --benchmark_filter='^16?M_.[^m]|^.ge(mm|mv)_' "$@"
