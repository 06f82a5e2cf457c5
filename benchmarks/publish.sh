#!/usr/bin/env bash
# Reruns the CPU's benchmarks, and rewrites their tables and the chart in docs/performance.md.
#
#   ./bazelw run //benchmarks:publish -- [kernels | avx2 | checker | applications | features | images | blas]...
set -euo pipefail

machine="$(nproc) cores of $(lscpu | sed -n 's/^Model name: *//p')"
(($# > 0)) || set -- kernels avx2 checker applications features images blas
for suite; do
  case $suite in
    kernels) command=(benchmarks/cpu.sh) ;;
    avx2 | images) command=(benchmarks/cpu.sh "$suite") ;;
    checker) command=(benchmarks/checker.sh) ;;
    applications | features | blas) command=("benchmarks/$suite/cpu.sh") ;;
    *) echo "publish: there is no suite '$suite'" >&2 && exit 2 ;;
  esac
  "${command[@]}" "--page=$BUILD_WORKSPACE_DIRECTORY/docs/performance.md" "--block=cpu-$suite" "--machine=$machine"
done
