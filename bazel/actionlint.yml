# For the check of .github/workflows.
name: actionlint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - actionlint=1.7.12
