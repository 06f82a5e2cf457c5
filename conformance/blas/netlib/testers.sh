#!/usr/bin/env bash
# Runs Netlib's testers of levels 2 and 3 on hipBLAS. They are Debian's libblas-test, or in the
# folder of REFERENCE_BLAS.
#
#   testers.sh SHIM
set -euo pipefail

shim=$(readlink -f "$1")
folder=$(dirname "${REFERENCE_BLAS:-/usr/lib/x86_64-linux-gnu/blas/libblas.so.3}")
[[ -x $folder/xblat3s ]] || { echo "install libblas-test, or set REFERENCE_BLAS" && exit 1; }
libraries=$folder:$PWD/root/lib:${LD_LIBRARY_PATH-}
cd "$(mktemp -d -p "${TEST_TMPDIR:-/tmp}")"

# run LETTER LEVEL VERDICT EDIT: every routine must pass, with the input as EDIT leaves it.
run() {
  local input=$folder/$1blat$2.in summary=$1blat$2.out
  rm -f "$summary"
  sed "$4" "$input" | LD_LIBRARY_PATH=$libraries LD_PRELOAD=$shim "$folder/xblat$2$1" >refusals
  if grep -e '\*\*\*' "$summary" || [[ $(grep -c "PASSED THE $3" "$summary") != $(grep -c 'PUT F FOR NO TEST' "$input") ]]; then
    cat "$summary" && return 1
  fi
}

for letter in s d c z; do
  for level in 2 3; do
    run $letter $level 'TESTS OF ERROR-EXITS' '/NUMBER OF VALUES OF N/{s/^6/1/;n;s/^0 1/1 1/}'
    run $letter $level 'COMPUTATIONAL TESTS' '/ERROR EXITS/s/^T/F/'
    [[ ! -s refusals ]] || { sort -u refusals && exit 1; }
    echo "xblat$level$letter passed"
  done
done
