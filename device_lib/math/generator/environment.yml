# For the generator of coefficients and its linters. An ordinary build does not need it.
name: generator
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gmpy2=2.3.2
  - mpmath=1.4.1
  - mypy=2.3.0
  - python=3.11
  - ruff=0.16.9
