#!/usr/bin/env bash
# Runs the pass that the file $2 is named after, and has FileCheck ($1) check the result.
set -euo pipefail

compiler/tests/run_pass "$(basename "$2" .ll)" "$2" | "$1" "$2"
