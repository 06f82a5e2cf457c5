#!/usr/bin/env bash
# Runs Tripod's conformance suite and benchmarks on this machine's NVIDIA GPU.
#
#   run                              both
#   run conformance [GTEST_OPTIONS]
#   run benchmarks [--benchmark_filter=REGEX]
set -euo pipefail

cd "$(dirname "$(readlink -f "$0")")"
export LD_LIBRARY_PATH=$PWD/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
export TRIPOD_BACKENDS=${TRIPOD_BACKENDS:-nvidia}

conformance() { bin/conformance "$@"; }
benchmarks() { bin/compare Tripod=bin/tripod CUDA=bin/cuda "$@"; }

case ${1-} in
  "") conformance && benchmarks ;;
  conformance | benchmarks) "$@" ;;
  *) echo "usage: run [conformance | benchmarks] [OPTIONS]" >&2 && exit 2 ;;
esac
