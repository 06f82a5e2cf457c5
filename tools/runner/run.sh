#!/usr/bin/env bash
# Runs Tripod's conformance suite and benchmarks on this machine's GPU. An AMD GPU needs ROCm and
# the compiler's archive, and has no peer in the benchmarks.
#
#   run                               the next two
#   run conformance [GTEST_OPTIONS]
#   run benchmarks [--benchmark_filter=REGEX]
#   run applications [--benchmark_filter=REGEX]   specialised code, which needs the compiler's archive
#   run features [--benchmark_filter=REGEX]   textures, halves, groups, printf, malloc and 2D
#                                     copies, which need that archive too
#   run intrinsics [--benchmark_filter=REGEX]   the speed of atomics and warp functions
#   run runtime [--benchmark_filter=REGEX]   that of copies, events, pools and graphs
#   run rtc                           hiprtc's tests and speed, which need the compiler's archive
#                                     and, for the peer, NVRTC
#   run opencl [GTEST_OPTIONS]        OpenCL's tests, which need that archive too
#   run random FIRST COUNT            random kernels from that seed on, which need it too
#   run blas [--benchmark_filter=REGEX]   hipBLAS's tests, which need libblas-test, and its speed
#   run matrix-cores                  AMD's WMMA builtins, which need the compiler's archive
#   run math [rounded | fast | fast-math] [--benchmark_filter=REGEX]   the math library's speed
#   run publish PAGE [SUITE...]       rewrites the GPU's tables in a copy of docs/performance.md
#   bin/hip-ulp, bin/hip-ulp-cuda     its accuracy, and that of CUDA's
#
# Each benchmark also takes --json=FILE, and `bin/regressions OLD NEW` compares two such files.
set -euo pipefail

start=$PWD
cd "$(dirname "$(readlink -f "$0")")"
export LD_LIBRARY_PATH=$PWD/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
[[ -e /dev/kfd ]] && found=amd || found=nvidia
export TRIPOD_BACKENDS=${TRIPOD_BACKENDS:-$found}

# compare TRIPODS_PROGRAM PEER OPTIONS...
compare() {
  local peers=()
  [[ $TRIPOD_BACKENDS != nvidia ]] || peers=("$2")
  bin/compare "Tripod=bin/$1" "${peers[@]}" "${@:3}"
}

conformance() { for each in "" -first-launch -awaited-host -math; do "bin/conformance$each" "$@" || return; done; }
benchmarks() { compare tripod CUDA=bin/cuda "$@"; }
applications() {
  compare applications-tripod CUDA=bin/applications-cuda \
    "General=TRIPOD_SPECIALIZE=off bin/applications-tripod" \
    "By hand=BY_HAND=1 TRIPOD_SPECIALIZE=off bin/applications-tripod" "$@"
}
features() { compare features-tripod CUDA=bin/features-cuda "$@"; }
intrinsics() { compare intrinsics-tripod CUDA=bin/intrinsics-cuda "$@"; }
runtime() { compare runtime-tripod CUDA=bin/runtime-cuda "$@"; }
rtc_speed() { compare rtc-tripod NVRTC=bin/rtc-cuda "$@"; }
rtc() { bin/conformance-rtc && rtc_speed "$@"; }
opencl() { OCL_ICD_VENDORS=$PWD/lib/libamdocl64.so bin/conformance-opencl "$@"; }
random() { bin/random-kernels "$@"; }
blas_speed() {
  compare blas-tripod "cuBLAS=BLAS=cublas bin/blas-cuda" "Pedantic=TRIPOD_BLAS_PEDANTIC=1 bin/blas-tripod" "$@"
}
# Of level 1, only the shortest and the longest real vectors.
blas_summary() { blas_speed '--benchmark_filter=^1(K|GiB)_[SD]|^[A-Z]' "$@"; }
blas() { bin/conformance-blas && bin/netlib-testers lib/libshim.so && blas_speed "$@"; }
matrix-cores() { for each in gfx1100 gfx1200; do TRIPOD_PROCESSOR=$each bin/conformance-matrix-cores || return; done; }
math() {
  case ${1-} in
    rounded | fast) compare "math-tripod-$1" CUDA=bin/math-cuda "${@:2}" ;;
    fast-math) compare math-tripod-fast-math CUDA=bin/math-cuda-fast-math "${@:2}" ;;
    *) compare math-tripod CUDA=bin/math-cuda "$@" ;;
  esac
}
publish() {
  local page machine suite command
  export BENCHMARK_MIN_TIME=0.05s
  [[ -e bin/hipcc ]] || { echo "run publish needs the compiler's archive" >&2 && return 2; }
  page=$(cd "$start" && realpath -e "${1?run publish needs a page}")
  machine=$(nvidia-smi --id=0 --query-gpu=name,driver_version --format=csv,noheader)
  shift
  (($# > 0)) || set -- kernels applications features intrinsics runtime rtc blas
  for suite; do
    case $suite in
      kernels) command=benchmarks ;;
      rtc) command=rtc_speed ;;
      blas) command=blas_summary ;;
      applications | features | intrinsics | runtime) command=$suite ;;
      *) echo "run publish: there is no suite '$suite'" >&2 && return 2 ;;
    esac
    "$command" "--page=$page" "--block=gpu-$suite" "--machine=an ${machine/, / with driver }"
  done
}

case ${1-} in
  "") conformance "$@" && benchmarks "$@" ;;
  conformance | benchmarks | applications | features | intrinsics | runtime | rtc | opencl | blas | matrix-cores | math | publish) "$@" ;;
  random) random "${@:2}" ;;
  *) echo "usage: run [conformance | benchmarks | applications | features | intrinsics | runtime | rtc | opencl | random | blas | matrix-cores | math | publish] [OPTIONS]" >&2 && exit 2 ;;
esac
