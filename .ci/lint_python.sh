#!/usr/bin/env bash
# Runs ruff and mypy on each folder of Python files that git tracks.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=bazel/environment.sh
source bazel/environment.sh

PATH=$(ensure_environment device_lib/math/generator/environment.yml)/bin:$PATH
for folder in $(git ls-files '*.py' | xargs dirname | sort -u); do
  (
    cd "$folder"
    ruff check --no-cache --line-length 100 ./*.py
    ruff format --no-cache --line-length 100 --check ./*.py
    mypy --strict --ignore-missing-imports --cache-dir /dev/null ./*.py
  )
done
