#!/usr/bin/env bash
# Checks many random kernels against the host's compiler, on the device that TRIPOD_BACKENDS picks.
# The CPU runs each at both warp sizes.
#
#   ./bazelw run //conformance/random:sweep -- FIRST_SEED COUNT [STATEMENTS]
set -euo pipefail

(($# >= 2)) || { echo "usage: sweep FIRST_SEED COUNT [STATEMENTS]" >&2 && exit 2; }
export TRIPOD_BACKENDS=${TRIPOD_BACKENDS:-cpu} TRIPOD_CACHE_DIR=
export end=$(($1 + $2)) statements=${3-} batch=200
work=$(mktemp -d)
export work
trap 'rm -r "$work"' EXIT
# Of the environment's headers, only these may come before the system's.
ln -s "$TRIPOD_ENV/include/gtest" "$work"

# check FIRST_SEED
check() {
  local program=$work/$1 sources=$BUILD_WORKSPACE_DIRECTORY sizes=(32)
  [[ $TRIPOD_BACKENDS != cpu ]] || sizes=(32 64)
  conformance/random/generate "$1" $((end - $1 < batch ? end - $1 : batch)) ${statements:+"$statements"} >"$program.hip"
  # Unoptimised, the host's code has least in common with the device's.
  root/bin/hipcc -std=c++20 -O0 -w -I"$sources" -I"$work" "$program.hip" \
    "$sources/conformance/main.cc" "$TRIPOD_ENV"/lib/{libgtest,libstdc++}.so -Wl,-rpath,"$TRIPOD_ENV/lib" -o "$program"
  for size in "${sizes[@]}"; do
    echo "From seed $1:" "$(TRIPOD_CPU_WARP_SIZE=$size "$program" --gtest_brief=1 || touch "$work/failed")"
  done
  rm "$program" "$program.hip"
}
export -f check

seq "$1" $batch $((end - 1)) | xargs -P "$(nproc)" -I{} bash -ec 'check {}'
[[ ! -e $work/failed ]]
