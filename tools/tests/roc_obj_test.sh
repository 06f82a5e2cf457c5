#!/usr/bin/env bash
# roc-obj, roc-obj-ls and roc-obj-extract, on the files of hipcc and of stock clang.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

cd "$TEST_TMPDIR"
for name in one two; do
  cat >"$name.hip" <<END
#ifdef __HIP_PLATFORM_AMD__
#include <hip/hip_runtime.h>
#else
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);
#endif
extern "C" __attribute__((global)) void $name(int* out) { *out = 12345; }
END
done
echo 'int main() {}' >main.c
hipcc --offload-arch=sm_90,x86-64 -fPIC -c one.hip
hipcc one.o main.c -o program

stock() {
  "$TRIPOD_ENV/bin/clang++" --no-default-config -x hip -nogpulib -nogpuinc -O2 -fPIC -c \
    --hip-version=7.1.0 "$@"
}

# Prints each device entry of a file as BUNDLE:TARGET.
targets() { roc-obj-ls "$@" | awk '$2 !~ /^host/ { sub(/.*(--|gnu-)/, "", $2); print $1 ":" $2 }' | xargs; }

test_every_kind_of_file_is_listed() {
  hipcc -shared ../one.o -o 'lib é.so'
  hipcc -c ../two.hip
  gcc -c ../main.c
  ar rcs both.a ../one.o main.o two.o
  hipcc --genco ../two.hip
  for file in ../program ../one.o 'lib é.so'; do
    expect_output '1:portable 1:sm_90 1:x86-64' targets "$file"
  done
  expect_output '1:portable 1:sm_90 1:x86-64 2:portable' targets both.a
  expect_output '1:portable' targets two.co
  roc-obj-ls -v two.co >listing
  grep -qE '^Bundle# Entry ID: +URI:$' listing
  grep -qE '^1       hip-amdgcn-amd-amdhsa--portable +file://two.co#offset=[0-9]+&size=[0-9]+$' listing
}

test_a_claimed_size_takes_no_memory() {
  hipcc --genco --offload-compress ../two.hip -o two.co
  # claim BYTES: sets the fourth and fifth bytes of the header's expanded size.
  claim() { printf %b "$1" | dd of=two.co bs=1 seek=19 conv=notrunc status=none; }
  ulimit -v 1000000
  claim '\xff\0'
  expect_failure 'the compressed bundle is damaged' roc-obj-ls two.co
  claim '\0\1'
  expect_failure 'the limit is 4 GiB' roc-obj-ls two.co
}

test_compressed_bundles_share_a_section() {
  hipcc --offload-compress --offload-arch=sm_90 ../one.hip ../two.hip ../main.c
  expect_output '1:portable 1:sm_90 2:portable 2:sm_90' targets a.out
  roc-obj -d -t sm_90 a.out
  grep -q 'entry two' a.out:2.*sm_90.s
}

test_stock_clangs_code_is_disassembled() {
  stock --offload-arch=gfx942:xnack- --offload-arch=gfx1100 ../one.hip
  stock --offload-arch=gfx90a --offload-compress ../two.hip
  hipcc one.o two.o ../main.c
  expect_output '1:gfx1100 1:gfx942:xnack- 2:gfx90a' targets a.out
  roc-obj -d -o 'new folder' a.out
  for text in 'new folder'/*.s; do
    grep -qE 'v_(dual_)?mov_b32.*0x3039' "$text"
    grep -q s_endpgm "$text"
  done
  grep -q '<two>:' 'new folder/a.out:2.hipv4-amdgcn-amd-amdhsa--gfx90a.s'
}

test_code_for_a_later_link_is_shown() {
  hipcc -fgpu-rdc -c ../one.hip -o ours.o
  stock -fgpu-rdc --offload-arch=gfx942 ../one.hip -o stock.o
  stock -fgpu-rdc --offload-arch=gfx942 --offload-new-driver ../one.hip -o newer.o
  for name in ours stock newer; do
    roc-obj -d -t amdgcn "$name.o"
    grep -q 'amdgpu_kernel void @one' "$name".o:*.s
  done
}

test_our_three_forms_are_shown() {
  roc-obj -d ../program
  grep -q '^; kernel one: 8 bytes' program:1.*portable.s
  grep -q 'store i32 12345' program:1.*portable.s
  grep -q 'entry one' program:1.*sm_90.s
  grep -qE 'mov.*(12345|0x3039)' program:1.*x86-64.s
}

test_commands_run_on_each_code_object() {
  roc-obj -t portable -i ../program : .size wc -c ';' - basename '{}' ';' '!' echo hidden >printed
  expect_output program:1.hip-amdgcn-amd-amdhsa--portable cat printed
  expect_output "$(stat -c %s program:1.*portable)" cat program:1.*portable.size
  cp program:1.*.size good
  expect_failure 'false failed on program:1' roc-obj -t portable ../program : .size false
  cmp good program:1.*.size
}

test_uris_lead_to_the_bytes() {
  cp ../program 'my #1 é%20'
  roc-obj -t sm_90 ../program
  roc-obj-ls 'my #1 é%20' | grep sm_90 | awk '{ print $3 }' >uri
  roc-obj-extract -o - "$(<uri)" | cmp - program:1.*
  (printf '\xef\xbb\xbf' && sed 's/$/\r/' uri) | roc-obj-extract -o new/out
  cmp new/out/'my #1 é%20'-offset*-size*.co program:1.*
  roc-obj-ls -v ../program | roc-obj-extract -v >written
  expect_output 3 grep -c '^program-offset' written
  expect_output ELF roc-obj-extract -o - 'file://../program?offset=0x1&size=03'
}

test_a_process_is_read() {
  cat >a.c <<'END'
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>
int main(void) {
  char command[200];
  prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
  sprintf(command, "roc-obj-extract 'memory://%d#offset=%p&size=4'", getpid(), "code");
  return system(command) != 0;
}
END
  gcc a.c && ./a.out
  expect_output code cat pid*-offset*-size4.co
}

# expect_one_line TEXT COMMAND...
expect_one_line() {
  expect_failure "$@"
  [[ $("${@:2}" 2>&1 || true) != *$'\n'* ]]
}

test_bad_files_get_one_line_and_spare_good_output() {
  cp ../program ../one.o .
  hipcc --genco --offload-compress ../two.hip
  ar rcs lib.a one.o
  roc-obj -d program one.o two.co lib.a
  sha256sum ./*:* >sums
  for file in program one.o two.co lib.a; do
    truncate -s -200 "$file"
    expect_one_line "$file: " roc-obj-ls "$file"
    expect_one_line "$file: " roc-obj -d ../one.o "$file"
  done
  expect_one_line 'holds no HIP device code' roc-obj-ls ../main.c
  expect_one_line 'holds no HIP device code' roc-obj /bin/true
  expect_one_line 'cannot read absent' roc-obj-ls absent
  expect_one_line "no target matches 'gfx'" roc-obj -t gfx ../program
  expect_one_line 'not a regular expression' roc-obj -t '(' ../program
  expect_one_line 'neither file:// nor memory://' roc-obj-extract program
  expect_one_line 'not 999999999999' roc-obj-extract 'file://program#offset=0&size=999999999999'
  expect_one_line "'size=x'" roc-obj-extract 'file://program#size=x'
  expect_one_line 'cannot write program/' roc-obj-extract -o program file://program
  sha256sum --quiet -c sums
  [[ -z $(find . -name '*-offset*') ]]
}

run_tests
