# For package.sh. An ordinary build does not need it.
name: rattler-build
channels:
  - conda-forge
  - nodefaults
dependencies:
  - rattler-build=0.63.0
