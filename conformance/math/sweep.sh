#!/usr/bin/env bash
# Sweeps this shard's binades, for every function of one float.
set -euo pipefail

touch "$TEST_SHARD_STATUS_FILE"
exec tools/ulp/hip-ulp --exhaustive --shard "$TEST_SHARD_INDEX" --shards "$TEST_TOTAL_SHARDS" \
  --json "$TEST_UNDECLARED_OUTPUTS_DIR/shard-$TEST_SHARD_INDEX.json"
