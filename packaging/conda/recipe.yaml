# The conda package. package.sh builds it.
package:
  name: tripod
  version: ${{ load_from_file("../../VERSION") | trim }}

source:
  path: ../..

build:
  skip: target_platform != "linux-64"
  script:
    file: build.sh
    env:
      BAZEL_FLAGS: ${{ env.get("BAZEL_FLAGS", default="") }}
      TRIPOD_ENV_HOME: ${{ env.get("TRIPOD_ENV_HOME") }}
  dynamic_linking:
    # The libraries already find each other by relative paths.
    binary_relocation: false

requirements:
  build:
    # For ./bazelw, which brings the pinned compilers and libraries.
    - micromamba
  run:
    - __glibc >=2.28
  run_constraints:
    # AMD's own HIP, which has files of the same names.
    - hip-runtime-amd <0a0

tests:
  - files:
      source:
        - examples/check.h
        - examples/saxpy.hip
      recipe:
        - CMakeLists.txt
    requirements:
      run:
        - cmake
        - ninja
        - pkgconf
    script:
      - hipconfig --check
      - test "$(hipconfig --tripod-version)" = "$PKG_VERSION"
      - test -e "$(pkgconf --variable=includedir hip)/hip/hip_runtime.h"
      - test -e "$(cat "$PREFIX/etc/OpenCL/vendors/tripod.icd")"
      - hipcc examples/saxpy.hip -o saxpy
      - ./saxpy
      - cmake -G Ninja -B build
      - cmake --build build
      - build/saxpy

about:
  summary: An independent implementation of HIP, for CPUs and GPUs
  license: MIT
  license_file:
    - LICENSE
    - packaging/NOTICE
