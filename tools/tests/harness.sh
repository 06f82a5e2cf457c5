# shellcheck shell=bash
# Runs each test_* function of a script in a fresh folder, against an installed Tripod.

source_root=$PWD
# Users' paths have spaces and accents.
prefix="$TEST_TMPDIR/my préfix"
tools/install.sh root/bin/hipcc "$prefix" >/dev/null
export PATH=$prefix/bin:$PATH
unset LD_LIBRARY_PATH

# expect_output TEXT COMMAND...: the command succeeds, and prints exactly TEXT.
expect_output() {
  local output
  output=$("${@:2}")
  [[ $output == "$1" ]] || { echo "'${*:2}' printed '$output', not '$1'" && return 1; }
}

# expect_failure TEXT COMMAND...: the command fails without crashing, and prints TEXT among the rest.
expect_failure() {
  local output status=0
  output=$("${@:2}" 2>&1) || status=$?
  ((status > 0 && status < 126)) || { echo "'${*:2}' ended with $status: $output" && return 1; }
  [[ $output == *"$1"* ]] || { echo "'${*:2}' printed '$output', without '$1'" && return 1; }
}

# skip REASON: ends a test as neither passed nor failed.
skip() {
  echo "skipped: $1"
  exit 77
}

# Prints a program whose kernel prints the int expression $1, after the declarations $2.
program() {
  cat <<END
#include <hip/hip_runtime.h>
${2-}
__global__ void Kernel() { printf("%d\n", (int)($1)); }
int main() {
  Kernel<<<1, 1>>>();
  const hipError_t launched = hipGetLastError();
  return launched != hipSuccess || hipDeviceSynchronize() != hipSuccess;
}
END
}

# Builds a.out with hipcc for the ICD loader, which then finds only this installation.
build_with_opencl() {
  ln -s "$TRIPOD_ENV/include/CL" "$TRIPOD_ENV/lib/libOpenCL.so.1" .
  hipcc -I. -I"$source_root" "$@" -L. -l:libOpenCL.so.1 -Wl,-rpath,"$PWD"
  export OCL_ICD_VENDORS=$prefix/lib/libamdocl64.so
}

run_tests() {
  local name status failures=0 cases=
  for name in $(compgen -A function test_); do
    mkdir "$TEST_TMPDIR/$name"
    # Not in a condition, where bash would ignore `set -e`.
    set +e
    (
      set -eE
      trap 'echo "failed at line $LINENO: $BASH_COMMAND"' ERR
      cd "$TEST_TMPDIR/$name"
      export TRIPOD_CACHE_DIR=$PWD/cache source_root
      "$name"
    )
    status=$?
    set -e
    cases+="<testcase name=\"$name\">"
    if ((status == 77)); then
      cases+="<skipped/>"
    elif ((status != 0)); then
      echo "FAILED: $name"
      cases+="<failure/>"
      failures=$((failures + 1))
    fi
    cases+=$'</testcase>\n'
  done
  printf '<testsuites><testsuite>\n%s</testsuite></testsuites>\n' "$cases" >"$XML_OUTPUT_FILE"
  ((failures == 0))
}
