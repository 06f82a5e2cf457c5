#!/usr/bin/env bash
# Runs the pass that the file $2 is named after, up to its first dot, and has FileCheck ($1) check the result.
set -euo pipefail

name=$(basename "$2")
compiler/tests/run_pass "${name%%.*}" "$2" | "$1" "$2"
