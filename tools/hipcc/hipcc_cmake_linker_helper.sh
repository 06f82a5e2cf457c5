#!/usr/bin/env bash
# Links with hipcc for FindHIP.cmake, which on AMD's platform puts clang's folder first.
set -euo pipefail
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
if [[ ${HIP_PLATFORM:-amd} != nvidia ]]; then
  shift || { echo "usage: hipcc_cmake_linker_helper CLANG_FOLDER HIPCC_ARGUMENTS..." >&2 && exit 1; }
fi
exec "$here/hipcc" "$@"
