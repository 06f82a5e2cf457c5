name: tripod-openblas
channels:
  - conda-forge
  - nodefaults
dependencies:
  - openblas=0.3.34=pthreads*
