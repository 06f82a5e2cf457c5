#!/usr/bin/env bash
# Installs Tripod, laid out as ROCm is.
#
#   ./bazelw run //:install -- PREFIX
set -euo pipefail

if [[ $# != 2 ]]; then
  echo "usage: ./bazelw run //:install -- PREFIX" >&2
  exit 2
fi
built=$(dirname "$(dirname "$(readlink -f "$1")")")
cd "${BUILD_WORKING_DIRECTORY:-.}"
prefix=$2

mkdir -p -- "$prefix"
# Old files are replaced and not overwritten, which would crash programs that are using them.
cp -RL --remove-destination --no-preserve=mode -- "$built/." "$prefix"
chmod +x -- "$prefix/bin/hipcc" "$prefix/bin/hip-ulp"
ln -sf libamdhip64.so.7 "$prefix/lib/libamdhip64.so"
echo "Installed Tripod in $prefix"
