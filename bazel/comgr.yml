# AMD's code object manager, for tests. It brings an LLVM of its own.
name: tripod-comgr
channels:
  - conda-forge
  - nodefaults
dependencies:
  - rocm-comgr=6.3.3
