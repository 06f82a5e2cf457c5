# From version 22, clang-tidy passes over system headers, which makes it three times as fast. It
# cannot share an environment with the clang that Tripod is built on.
name: tidy
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-22=22.1.0
  - clang-tools=22.1.0
