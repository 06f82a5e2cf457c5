#!/usr/bin/env bash
# A small project, built each way that projects find ROCm, against an installation that has moved.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

mv "$prefix" "$TEST_TMPDIR/movéd away"
prefix="$TEST_TMPDIR/movéd away"
PATH=$prefix/bin:$PATH

cd "$TEST_TMPDIR"
program 'ANSWER + Two()' '__device__ int Two();' >main.hip
program 'ANSWER + 2' >whole.hip
echo '__attribute__((device)) int Two() { return 2; }' >two.hip
cat >host.c <<'END'
#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>
#include <stdio.h>
int main(void) {
  int devices = 0;
  hiprtcProgram program;
  hipGetDeviceCount(&devices);
  hiprtcCreateProgram(&program, "__global__ void f() {}", "f", 0, NULL, NULL);
  printf("%d %s\n", devices, hiprtcGetErrorString(hiprtcCompileProgram(program, 0, NULL)));
}
END

# build [OPTIONS]: builds the project on standard input, in `out`.
build() {
  (echo 'cmake_minimum_required(VERSION 3.28)' && cat) >CMakeLists.txt
  "$TRIPOD_ENV/bin/cmake" -Werror=dev -B out -G Ninja -DCMAKE_MAKE_PROGRAM="$TRIPOD_ENV/bin/ninja" "$@"
  "$TRIPOD_ENV/bin/cmake" --build out
}

test_the_installation_holds_no_path_of_the_build() {
  [[ -z $(find "$prefix" -type l -lname '/*') && -z $(find -L "$prefix" -type l) ]]
  for file in "$prefix"/bin/* "$prefix"/lib/*.so*; do
    [[ $(ldd "$file" 2>&1 || true) != *@(not found|"$TRIPOD_ENV/lib"|execroot/*/_solib)* ]]
  done
}

test_the_icd_file_names_the_library() {
  [[ $(<"$prefix/etc/OpenCL/vendors/tripod.icd") == /*/lib/libamdocl64.so ]]
  nm -D --defined-only "$prefix/lib/libamdocl64.so" | awk '{ print $3 }' >exported
  expect_output 'clGetExtensionFunctionAddress clGetPlatformInfo clIcdGetPlatformIDsKHR' xargs -a exported
}

test_cmakes_hip_language() {
  build <<'END'
project(example LANGUAGES HIP)
add_compile_definitions(ANSWER=40)
add_executable(whole ../whole.hip)
set_property(TARGET whole PROPERTY HIP_STANDARD 20)
add_library(two STATIC ../two.hip)
add_executable(parts ../main.hip)
target_compile_options(two PUBLIC -fgpu-rdc)
target_link_libraries(parts two)
END
  expect_output 42 out/whole
  expect_output 42 out/parts
}

test_find_package_for_host_code() {
  build <<'END'
project(example LANGUAGES C)
find_package(hip 6.0 REQUIRED)
find_package(hiprtc REQUIRED)
if(NOT hip_VERSION STREQUAL "7.1.0")
  message(FATAL_ERROR "${hip_VERSION}")
endif()
add_executable(host ../host.c)
target_link_libraries(host hip::host hiprtc::hiprtc)
END
  expect_output '1 HIPRTC_SUCCESS' out/host
}

test_find_package_for_hipblas_from_c() {
  cat >norm.c <<'END'
#include <hipblas.h>
#include <stdio.h>
int main(void) {
  hipblasHandle_t handle;
  float host[] = {3, 4}, *x, norm = 0;
  hipMalloc((void**)&x, sizeof host);
  hipblasSetVector(2, sizeof *host, host, 1, x, 1);
  hipblasCreate(&handle);
  hipblasSnrm2(handle, 2, x, 1, &norm);
  printf("%g\n", norm);
}
END
  build <<'END'
project(example LANGUAGES C)
find_package(hipblas REQUIRED)
find_package(rocblas REQUIRED)
add_executable(norm norm.c)
target_link_libraries(norm roc::hipblas roc::rocblas)
END
  expect_output 5 out/norm
}

test_a_real_rocblas_is_not_hidden() {
  mkdir -p other/lib/cmake/rocblas
  touch other/lib/cmake/rocblas/rocblas-targets.cmake
  echo 'set(found real)' >other/lib/cmake/rocblas/rocblas-config.cmake
  build -DCMAKE_PREFIX_PATH="$prefix;$PWD/other" <<'END'
project(example LANGUAGES C)
find_package(rocblas REQUIRED)
file(WRITE found "${found}")
END
  expect_output real cat found
}

test_find_package_for_device_code() {
  cp ../whole.hip whole.cpp
  for compiler in hipcc amdclang++; do
    rm -rf out
    build -DCMAKE_CXX_COMPILER=$compiler -DGPU_TARGETS='sm_90;x86-64' <<'END'
project(example LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
find_package(hip REQUIRED)
add_executable(whole whole.cpp)
target_compile_definitions(whole PRIVATE ANSWER=40)
target_link_libraries(whole hip::device)
END
    expect_output 42 out/whole
    roc-obj-ls out/whole | grep sm_90
  done
}

test_the_older_find_module() {
  mkdir 'my include'
  echo '#define ANSWER (BASE + 10)' >'my include/answer.h'
  (echo '#include <answer.h>' && cat ../main.hip) >main.cpp
  build -DCMAKE_MODULE_PATH="$prefix/lib/cmake/hip" <<'END'
project(example LANGUAGES CXX)
find_package(HIP 5 MODULE REQUIRED)
set(HIP_HIPCC_FLAGS -fgpu-rdc)
set_source_files_properties(main.cpp PROPERTIES HIP_SOURCE_PROPERTY_FORMAT 1)
hip_add_library(two STATIC ../two.hip)
hip_add_executable(parts main.cpp HIPCC_OPTIONS -DBASE=30 NVCC_OPTIONS --unknown)
target_include_directories(parts PRIVATE "my include")
target_link_libraries(parts two -fgpu-rdc)
hip_reset_flags()
hip_add_library(whole SHARED ../whole.hip CLANG_OPTIONS "-DANSWER=1 -Dmain=Main")
file(WRITE call.cc "int Main(); int main() { return Main(); }")
hip_add_executable(call call.cc)
target_link_libraries(call whole)
END
  expect_output 42 out/parts
  expect_output 3 out/call
  echo '#define ANSWER (BASE + 20)' >'my include/answer.h'
  "$TRIPOD_ENV/bin/cmake" --build out
  expect_output 52 out/parts
}

test_pkg_config() {
  export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
  "$TRIPOD_ENV/bin/pkgconf" --cflags --libs hip hiprtc | xargs gcc ../host.c
  expect_output '1 HIPRTC_SUCCESS' ./a.out
  expect_output "$(<"$prefix/.info/version")" "$TRIPOD_ENV/bin/pkgconf" --modversion hip
  expect_output "$(<"$prefix/.info/version")" "$TRIPOD_ENV/bin/pkgconf" --modversion hiprtc
}

run_tests
