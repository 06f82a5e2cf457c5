#!/usr/bin/env bash
# Times each feature on the CPU, beside its twin that does without.
set -euo pipefail
export TRIPOD_BACKENDS=cpu
program=benchmarks/features/tripod
exec benchmarks/compare "Tripod=$program" "Plain=PLAIN=1 $program" "$@"
