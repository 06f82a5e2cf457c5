name: pocl
channels:
  - conda-forge
  - nodefaults
dependencies:
  - pocl-cpu=7.1
