#!/usr/bin/env bash
# Times the application kernels as they are, as general code, and specialised by hand.
set -euo pipefail
program=benchmarks/applications/tripod
exec benchmarks/compare "Tripod=$program" "General=TRIPOD_SPECIALIZE=off $program" \
  "By hand=BY_HAND=1 TRIPOD_SPECIALIZE=off $program" "$@"
