# The build environment. ./bazelw creates it on first use, outside the checkout.
name: tripod
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Build and lint
  - bazel=7.7.1
  - buildifier=8.5.1
  - clang-tools=21.1.8
  - clangxx=21.1.8
  - libgcc-devel_linux-64=14.3.0
  - libstdcxx-devel_linux-64=14.3.0
  - shellcheck=0.10.0
  - sysroot_linux-64=2.28
  # Linked into, or shipped with, the product
  - clangdev=21.1.8
  - cli11=2.7.2
  - libboost-headers=1.91.0
  - lld=21.1.8
  - llvm-openmp=21.1.8
  - llvmdev=21.1.8
  - nlohmann_json=3.12.0
  - zlib=1.3.2
  - zstd-static=1.5.7
  # CUDA: the driver's header, ptxas for tests, nvcc and NVRTC for the vendor's baseline
  - cuda-cudart-dev=13.0.96
  - cuda-driver-dev=13.0.96
  - cuda-nvcc-impl=13.0.88
  - cuda-nvrtc-dev=13.0.88
  # Tests and benchmarks
  - benchmark=1.9.5
  - cmake=4.1.3
  - gtest=1.18.0
  - mpfr=4.2.2
  - ninja=1.13.2
  - ocl-icd=2.3.4
  - opencl-headers=2025.06.13
  - pkgconf=2.5.1
  - sleef=3.9.0
