#!/usr/bin/env bash
# The runner archive is small, needs nothing of the build's, and does not pass without a GPU.
set -euo pipefail

archive=tools/runner/tripod-runner.tar.gz
(($(stat -Lc %s "$archive") < 60000000))
tar -xzf "$archive" -C "$TEST_TMPDIR"
top=$TEST_TMPDIR/tripod-runner

# The benchmark opens it by this name.
[[ -f $top/lib/libhipblas.so ]]

for program in "$top"/bin/*; do
  if LD_LIBRARY_PATH=$top/lib ldd "$program" | grep '=>' | grep -v -e "=> $top/" -e libnvrtc -e '=> /lib' -e '=> /usr/lib'; then
    echo "$program needs the libraries above" && exit 1
  fi
done

if output=$(CUDA_VISIBLE_DEVICES='' TRIPOD_BACKENDS='' "$top/run" conformance 2>&1); then
  echo "the suite passed with no GPU" && exit 1
fi
grep 'the nvidia back end is unavailable' <<<"$output"
