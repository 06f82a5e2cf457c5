#!/usr/bin/env bash
# hipconfig, hipinfo, rocm_agent_enumerator, hipdemangleatp and hipcc_cmake_linker_helper.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

test_hipconfig_answers_without_newlines() {
  local real
  real=$(realpath "$prefix")
  expect_output "$real." eval 'hipconfig --path; echo .'
  expect_output "$real/lib/llvm/bin" hipconfig --hipclangpath
  expect_output amdclangrocclr hipconfig -P -c -r
  expect_output nvidianvcccuda env HIP_PLATFORM=nvidia hipconfig --platform --compiler --runtime
  expect_output " -D__HIP_PLATFORM_HCC__= -D__HIP_PLATFORM_AMD__= -I$real/include" hipconfig -C
  expect_output "$(hipcc --version | sed -n 1p)" eval 'hipconfig | sed -n 1p'
  hipconfig --check >/dev/null
  expect_failure "HIP_PLATFORM is 'hcc'" env HIP_PLATFORM=hcc hipconfig
  expect_failure unrecognized hipconfig --colour
}

test_tripods_version_stands_apart_from_hips() {
  local version
  version=$(<"$source_root/VERSION")
  expect_output "$version" hipconfig --tripod-version
  expect_output "Tripod version     :$version" grep '^Tripod' <(hipconfig)
  expect_output "Tripod version: $version" eval 'hipinfo | sed -n "1s/:  */: /p"'
  expect_output 7.1.0-tripod hipconfig --version
}

test_hipconfig_finds_a_missing_part() {
  mkdir bin && cp "$prefix/bin/hipconfig" bin
  expect_failure FAIL bin/hipconfig --check
}

test_hipinfo_says_why_a_back_end_is_absent() {
  TRIPOD_CPU_WARP_SIZE=64 CUDA_VISIBLE_DEVICES='' hipinfo >info
  grep -qE '^back end nvidia: +absent: .+' info
  grep -qE '^back end cpu: +1 device$' info
  grep -qE '^warpSize: +64$' info
  gcc -shared -x c /dev/null -o libcuda.so.1
  expect_failure 'the NVIDIA driver lacks' env TRIPOD_BACKENDS=nvidia LD_LIBRARY_PATH=. hipinfo
}

test_the_cpu_has_only_the_cores_of_its_affinity_mask() {
  taskset -c "$(awk '/^Cpus_allowed_list/ { print $2 + 0 }' /proc/self/status)" hipinfo >info
  grep -qE '^multiProcessorCount: +1$' info
}

test_the_enumerators_targets_compile() {
  expect_output $'gfx000\ngfx1030' rocm_agent_enumerator
  expect_output gfx1030 rocm_agent_enumerator -t GPU
  program 7 >a.hip
  hipcc -Werror --offload-arch="$(rocm_agent_enumerator -name)" a.hip
  expect_output 7 ./a.out
  printf '\xef\xbb\xbfgfx90a\r\nsm_90\r\n' >'my list'
  expect_output $'gfx90a\nsm_90' env ROCM_TARGET_LST='my list' rocm_agent_enumerator -t GPU
  expect_failure 'cannot read absent' env ROCM_TARGET_LST=absent rocm_agent_enumerator
  expect_failure "-t is 'DSP'" rocm_agent_enumerator -t DSP
}

test_a_trace_is_demangled_in_place() {
  printf '%s\r\n' 'Zero _Z3addIifEvPT_ 10 20' 'ZN5space4fillEPf 1' \
    'ZZ4mainEN3_EC__019__cxxamp_trampolineEPi 2' 'ZN20_Z4copyPfS_i_functor19__cxxamp_trampolineEv 3' >'my é.atp'
  chmod 600 'my é.atp'
  hipdemangleatp 'my é.atp'
  expect_output $'Zero add<int,&nbspfloat> 10 20\r\nspace::fill 1\r\nmain 2\r\ncopy 3\r' cat 'my é.atp'
  expect_output 600 stat -c %a 'my é.atp'
  cp /bin/true foreign
  expect_failure 'foreign is not a trace' hipdemangleatp foreign
  cmp foreign /bin/true
  expect_failure 'cannot read absent' hipdemangleatp absent
}

test_the_linker_helper_drops_clangs_folder() {
  program 7 >a.hip
  hipcc -c a.hip
  hipcc_cmake_linker_helper "$(hipconfig -l)" a.o -o 'my program'
  expect_output 7 './my program'
}

run_tests
