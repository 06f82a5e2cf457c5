#!/usr/bin/env bash
# `run publish` asks for every GPU table of the manual. Test doubles stand for the GPU's programs.
set -euo pipefail

mkdir "$TEST_TMPDIR/bin"
cp tools/runner/run.sh "$TEST_TMPDIR/run"
printf '#!/bin/sh\necho "$@"\n' | tee "$TEST_TMPDIR"/bin/{compare,hipcc,nvidia-smi} >/dev/null
chmod +x "$TEST_TMPDIR"/{run,bin/*}
asked=$(PATH=$TEST_TMPDIR/bin:$PATH "$TEST_TMPDIR/run" publish docs/performance.md)
diff <(grep -o 'block=gpu-[a-z]*' <<<"$asked" | cut -d= -f2 | sort) \
  <(grep -o 'results: gpu-[a-z]*' docs/performance.md | cut -d' ' -f2 | sort)
