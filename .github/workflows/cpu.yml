# Everything that needs no GPU: the tests, the linters, and the action that other projects use.
name: CPU

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: cpu-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    # .ci/run takes piglit and ROCm's libraries from Debian's packages.
    container: debian:12
    timeout-minutes: 120
    steps:
      - run: |
          apt-get update -qq
          apt-get install -y -qq ca-certificates git make python3 zstd
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  action:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup-tripod
      - run: hipcc examples/saxpy.hip -o saxpy && ./saxpy
