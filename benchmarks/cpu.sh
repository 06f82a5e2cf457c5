#!/usr/bin/env bash
# Compares Tripod's HIP and OpenCL on the CPU with PoCL and Intel's OpenCL runtime, which it installs on first use.
#
#   ./bazelw run //benchmarks:cpu -- [images] [--benchmark_filter=REGEX]
set -euo pipefail
# shellcheck source=bazel/environment.sh
source bazel/environment.sh

if [[ ${1-} == images ]]; then
  shift
  opencl=benchmarks/features/images
  contenders=()
else
  opencl=benchmarks/opencl
  contenders=("Tripod=TRIPOD_BACKENDS=cpu benchmarks/tripod")
  contenders+=("AVX2=TRIPOD_BACKENDS=cpu TRIPOD_CPU_ARCH=x86-64-v3 benchmarks/tripod")
fi
contenders+=("TripodCL=TRIPOD_BACKENDS=cpu OCL_ICD_VENDORS=root/lib/libamdocl64.so $opencl")
for peer in pocl intel; do
  prefix=$(ensure_environment "benchmarks/peers/$peer.yml")
  printf -v prefix %q "$prefix"
  contenders+=("$peer=PATH=$prefix/bin:\$PATH OCL_ICD_VENDORS=$prefix/etc/OpenCL/vendors $opencl")
done
exec benchmarks/compare "${contenders[@]}" "$@"
