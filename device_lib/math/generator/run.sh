#!/usr/bin/env bash
# Writes the headers of device_lib/math/coefficients: those named, or all.
#
#   device_lib/math/generator/run.sh [NAME...]
set -euo pipefail
cd "$(dirname "$0")/../../.."
# shellcheck source=bazel/environment.sh
source bazel/environment.sh

cd device_lib/math/generator
PATH=$(ensure_environment environment.yml)/bin:$PATH
python -B generate.py "$@"
