# AMD's HSA runtime: its headers for the build, and its library for tests.
name: tripod-rocr
channels:
  - conda-forge
  - nodefaults
dependencies:
  - rocr-runtime=6.3.3
