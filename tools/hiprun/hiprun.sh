#!/usr/bin/env bash
# Compiles one HIP file and runs it on the best device.
#
#   ./bazelw run //tools/hiprun -- [HIPCC_OPTIONS] FILE [ARGUMENTS]
set -euo pipefail

hipcc=$(readlink -f "$1")
shift
cd "${BUILD_WORKING_DIRECTORY:-.}"

options=()
while [[ ${1-} == -* ]]; do
  options+=("$1")
  shift
done
if [[ $# == 0 ]]; then
  echo "usage: hiprun [HIPCC_OPTIONS] FILE [ARGUMENTS]  (write options as one word: -DNAME, -Idir)" >&2
  exit 2
fi

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
"$hipcc" -x hip "$1" "${options[@]}" -o "$folder/program"
"$folder/program" "${@:2}"
