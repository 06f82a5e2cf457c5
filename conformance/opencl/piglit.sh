#!/usr/bin/env bash
# Runs the OpenCL tests of Debian's piglit package, which it downloads and unpacks on first use.
#
#   ./bazelw run //conformance/opencl:piglit [-- all]
#
# Without `all` it runs the API's tests and one in ten of the others. It fails if a test fails that
# piglit_failures.txt does not name.
set -euo pipefail

known=$PWD/conformance/opencl/piglit_failures.txt
home=${XDG_CACHE_HOME:-$HOME/.cache}/tripod-piglit
if [[ ! -e $home/.complete ]]; then
  mkdir -p "$home"
  (cd "$home" && apt-get download -qq piglit && dpkg --fsys-tarfile piglit_*.deb |
    tar -x --wildcards '*/bin/cl-*' '*tests/cl/*' '*libpiglitutil*' && touch .complete)
fi
piglit=$home/usr/lib/x86_64-linux-gnu/piglit
cp -fL "$TRIPOD_ENV/lib/libOpenCL.so.1" "$piglit/lib"
export OCL_ICD_VENDORS=$PWD/root/lib/libamdocl64.so LD_LIBRARY_PATH=$piglit/lib TRIPOD_CACHE_DIR=
cd "$piglit"

run() {
  local command=("$1") result
  [[ $1 == bin/* ]] || command=(bin/cl-program-tester "$1")
  result=$(timeout 600 "${command[@]}" 2>&1 | sed -n 's/^PIGLIT: {"result": "\([a-z]*\).*/\1/p')
  echo "${result:-crash} $1"
}
export -f run

step=10
[[ ${1-} != all ]] || step=1
{
  find bin -name 'cl-*' ! -name cl-program-tester ! -name 'cl-interop-*'
  find tests/cl/program generated_tests/cl -name '*.cl' -o -name '*.program_test' | sort | sed -n "1~${step}p"
} | xargs -P "$(nproc)" -n 1 bash -c 'run "$@"' - >"$home/results"

cut -d' ' -f1 "$home/results" | sort | uniq -c
awk 'NR == FNR { known[$1]; next }
     $1 == "pass" { ++passed }
     $1 != "pass" && $1 != "skip" && !($2 in known) { print; ++failed }
     END { exit failed || !passed }' "$known" "$home/results"
