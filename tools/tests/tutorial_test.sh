#!/usr/bin/env bash
# The commands of the tutorial and the README print what those pages show.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

gpu_step='^## Run the same binary on a GPU'

# Follows the Markdown on standard input. A `cpp` block is saved under the name in its first line. In
# a `console` block, the lines that start with "$ " are run, and the others are what they must print.
follow() {
  awk '/^```/ { block = substr($0, 4); file = ""; next }
       block == "cpp" { if (!file) file = $2; print >file }
       block == "console" { print >"expected" }
       block == "console" && /^\$ / {
         print "cat <<\"END\"\n" $0 "\nEND\n" substr($0, 3) >"commands"
       }'
  bash -e commands >printed 2>&1 </dev/null || { cat printed && return 1; }
  diff expected printed
}

test_the_readme() {
  ln -s "$source_root/examples" .
  follow <"$source_root/README.md"
}

test_the_tutorial_on_the_cpu() {
  grep -q "$gpu_step" "$source_root/docs/tutorial.md"
  sed "/$gpu_step/,\$d" "$source_root/docs/tutorial.md" | follow
}

test_the_tutorial_to_its_gpu_step() {
  [[ ${TRIPOD_BACKENDS-} == nvidia ]] || skip "the tutorial's GPU step needs --config=nvidia"
  follow <"$source_root/docs/tutorial.md"
}

run_tests
