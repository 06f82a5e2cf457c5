# The suite on an NVIDIA GPU. docs/testing.md says what the runner needs.
name: GPU

# Not for pull requests, which would run anyone's code on the runner.
on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: gpu

jobs:
  test:
    runs-on: [self-hosted, linux, x64, nvidia]
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: ./bazelw test --config=nvidia --keep_going --noshow_progress //...
      - if: always()
        run: ./bazelw shutdown
