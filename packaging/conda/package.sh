#!/usr/bin/env bash
# Builds the conda package of this checkout, and tests it in an empty environment. FOLDER becomes a
# channel. Bazel gets the options in BAZEL_FLAGS, such as --disk_cache.
#
#   packaging/conda/package.sh FOLDER [RATTLER_BUILD_OPTIONS]
set -euo pipefail

if [[ $# == 0 || $1 == -* ]]; then
  echo "usage: packaging/conda/package.sh FOLDER [RATTLER_BUILD_OPTIONS]" >&2
  exit 2
fi
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=bazel/environment.sh
source "$here/../../bazel/environment.sh"

tool=$(ensure_environment "$here/environment.yml")
# The recipe's build has a home folder of its own, and would otherwise fetch every environment again.
export TRIPOD_ENV_HOME=${tool%/*}
# The recipe reads VERSION, which is an experimental feature.
PATH=$tool/bin:$PATH exec rattler-build build --experimental --recipe "$here/recipe.yaml" \
  --channel conda-forge --output-dir "$@"
