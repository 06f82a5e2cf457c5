#!/usr/bin/env bash
# Reruns the CPU's benchmarks, and rewrites their tables and the chart in docs/performance.md.
#
#   ./bazelw run //benchmarks:publish -- [kernels | applications | features | checker]...
set -euo pipefail

machine="$(nproc) cores of $(lscpu | sed -n 's/^Model name: *//p')"
(($# > 0)) || set -- kernels applications features checker
for suite; do
  case $suite in
    kernels) script=cpu.sh ;;
    checker) script=checker.sh ;;
    applications | features) script=$suite/cpu.sh ;;
    *) echo "publish: there is no suite '$suite'" >&2 && exit 2 ;;
  esac
  "benchmarks/$script" "--page=$BUILD_WORKSPACE_DIRECTORY/docs/performance.md" "--block=cpu-$suite" "--machine=$machine"
done
