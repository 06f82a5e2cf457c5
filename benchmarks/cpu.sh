#!/usr/bin/env bash
# Compares Tripod's HIP and OpenCL on the CPU with PoCL and Intel's OpenCL runtime, which it installs on first use.
#
#   ./bazelw run //benchmarks:cpu -- [images | avx2] [--benchmark_filter=REGEX]
#
# With avx2, Tripod and Intel's runtime both leave AVX-512 alone.
set -euo pipefail
# shellcheck source=bazel/environment.sh
source bazel/environment.sh

export TRIPOD_BACKENDS=cpu
contenders=("Tripod=benchmarks/tripod")
opencl=benchmarks/opencl
peers=(PoCL Intel)
case ${1-} in
  images)
    shift
    contenders=()
    opencl=benchmarks/features/images
    ;;
  avx2)
    shift
    export TRIPOD_CPU_ARCH=x86-64-v3 CL_CONFIG_CPU_TARGET_ARCH=core-avx2
    peers=(Intel)
    ;;
esac
contenders+=("Tripod's OpenCL=OCL_ICD_VENDORS=root/lib/libamdocl64.so $opencl")
for peer in "${peers[@]}"; do
  prefix=$(ensure_environment "benchmarks/peers/${peer,,}.yml")
  printf -v prefix %q "$prefix"
  contenders+=("$peer=PATH=$prefix/bin:\$PATH OCL_ICD_VENDORS=$prefix/etc/OpenCL/vendors $opencl")
done
exec benchmarks/compare "${contenders[@]}" "$@"
