#!/usr/bin/env bash
# Writes the headers of device_lib/math/coefficients: those named, or all.
#
#   device_lib/math/generator/run.sh [NAME...]
#   device_lib/math/generator/run.sh --lint
set -euo pipefail
cd "$(dirname "$0")/../../.."
# shellcheck source=bazel/environment.sh
source bazel/environment.sh

cd device_lib/math/generator
PATH=$(ensure_environment environment.yml)/bin:$PATH
if [[ ${1-} == --lint ]]; then
  ruff check --no-cache --line-length 100
  ruff format --no-cache --line-length 100 --check
  mypy --strict --ignore-missing-imports --cache-dir /dev/null ./*.py
else
  python -B generate.py "$@"
fi
