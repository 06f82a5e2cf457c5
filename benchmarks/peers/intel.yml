name: intel
channels:
  - conda-forge
  - nodefaults
dependencies:
  - intel-opencl-rt=2026.2
