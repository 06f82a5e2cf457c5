#!/usr/bin/env bash
# Sweeps this shard's binades, for every function of one float, in every tier.
set -euo pipefail

touch "$TEST_SHARD_STATUS_FILE"
for tier in rounded accurate fast; do
  tools/ulp/hip-ulp --exhaustive --device-math $tier --shard "$TEST_SHARD_INDEX" \
    --shards "$TEST_TOTAL_SHARDS" --json "$TEST_UNDECLARED_OUTPUTS_DIR/$tier-$TEST_SHARD_INDEX.json"
done
