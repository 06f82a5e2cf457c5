#!/usr/bin/env bash
# Gives run_pass the file $2 after the arguments of its RUN line, and has FileCheck ($1) check the result.
set -euo pipefail
read -ra arguments <<<"$(sed -n 's/^; RUN: //p' "$2")"
compiler/tests/run_pass "${arguments[@]}" "$2" | "$1" "$2"
