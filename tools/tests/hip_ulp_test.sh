#!/usr/bin/env bash
# The installed hip-ulp.
set -euo pipefail
# shellcheck source=tools/tests/harness.sh
source tools/tests/harness.sh

test_every_declared_math_function_has_a_row() {
  hip-ulp --list >rows
  echo >empty.hip
  # The functions that the math headers define, after their macros are expanded.
  hipcc -E empty.hip | awk '/^# [0-9]/ { ours = /hip\/detail\/math(_intrinsics)?\.h/; next } ours' |
    grep -oP 'always_inline\)\)[^{]*?\K\w+(?= ?\([^()]*\) \{)' | sort -u >declared
  (($(wc -l <declared) > 300))
  while read -r name; do
    grep -qE "^$name(_|$)" rows || { echo "$name has no row" && return 1; }
  done <declared
}

test_a_table_a_report_and_a_page() {
  hip-ulp 'exp2*' --range=-1:1 --samples 100 --seed 7 --json 'mon résumé.json' --html page.html >table
  grep -qE '^exp2f +100 +0\.[0-9]+ +0\.[0-9]+ +[0-9.]+% +ok +-?0x1' table
  expect_output "$(cat table)" hip-ulp merge 'mon résumé.json'
  grep -q '"function":"exp2f"' page.html
  expect_failure '' grep -E 'src=|href=' page.html
}

test_shards_add_up_to_the_whole() {
  hip-ulp tanf --json whole.json >table
  for shard in 0 1 2; do hip-ulp tanf --shard $shard --shards 3 --json $shard.json >/dev/null; done
  expect_output "$(cat table)" hip-ulp merge 2.json 0.json 1.json --json merged.json
  hip-ulp compare --same-bits whole.json merged.json
  expect_failure 'is there twice' hip-ulp merge 0.json 0.json
}

test_a_sweep_finds_the_errors_of_a_function_with_no_twin() {
  hip-ulp __expf --exhaustive --shard 127 --shards 512 --json all.json >/dev/null
  grep -q '"count":8388608' all.json
  expect_failure '' grep -E '"correctly_rounded":(8388608|0),' all.json
}

test_a_sweep_knows_the_bits_of_signalling_nans() {
  hip-ulp __float_as_int --exhaustive --shard 255 --shards 512 --json all.json >/dev/null
  grep -q '"correctly_rounded":8388608,' all.json
}

test_tiers_and_reports_lie_side_by_side() {
  hip-ulp expf --range hard --json accurate.json >/dev/null
  hip-ulp expf --range hard --device-math=rounded --json rounded.json | grep '^Tripod (rounded) on'
  hip-ulp merge accurate.json rounded.json --html tiers.html >/dev/null
  expect_output 2 grep -c '"function":"expf".*"reference":"libm in long double' tiers.html
  cp accurate.json later.json
  hip-ulp compare accurate.json later.json --html runs.html
  grep -q '"device":"Tripod on [^"]*, later.json"' runs.html
  expect_failure "'fabsf' is the same in every tier" hip-ulp fabsf --device-math fast
}

test_a_regression_fails_the_comparison() {
  hip-ulp logf sinf --range hard --json before.json >/dev/null
  sed '2s/"worst_error":[^,]*/"worst_error":2.0/' before.json >worse.json
  expect_failure 'ULP became 2.000' hip-ulp compare before.json worse.json
  hip-ulp compare worse.json before.json
  sed '2s/"hash":"[^"]*"/"hash":"0"/' before.json >other.json
  hip-ulp compare before.json other.json
  expect_failure 'the bits differ' hip-ulp compare --same-bits before.json other.json
  hip-ulp logf --range hard --json fewer.json >/dev/null
  expect_failure 'sinf over hard: the same inputs were not measured' hip-ulp compare before.json fewer.json
}

test_a_report_saved_on_windows_opens_and_its_text_stays_text() {
  hip-ulp fabsf --json plain.json >table
  { printf '\xef\xbb\xbf' && sed 's/$/\r/' plain.json; } >windows.json
  expect_output "$(cat table)" hip-ulp merge windows.json
  sed 's,Tripod on,</script><b>,' plain.json >odd.json
  hip-ulp merge odd.json --html page.html >/dev/null
  expect_failure '' grep '</script><b>' page.html
}

test_mistakes_are_named() {
  expect_failure "no function is called 'sqrft'. The nearest are sqrt" hip-ulp sqrft
  expect_failure "the range '3:1'" hip-ulp expf --range 3:1
  expect_failure 'there is no shard 2 of 2' hip-ulp expf --shard 2 --shards 2
  expect_failure 'functions of one float' hip-ulp pow --exhaustive
  expect_failure 'cannot write absent/a.json' hip-ulp fabsf --json absent/a.json
  hip-ulp fabsf --json good.json >/dev/null
  head -c 300 good.json >cut.json
  expect_failure 'cut.json: the report is damaged' hip-ulp merge cut.json
  for count in 7e20 1.5 -1; do
    sed "s/\"count\":[0-9]*/\"count\":$count/" good.json >odd.json
    expect_failure 'is not a whole number' hip-ulp merge odd.json
  done
  sed 's/"version":1/"version":9/' good.json >later.json
  expect_failure 'version 9' hip-ulp compare good.json later.json
  echo '[]' >other.json
  expect_failure 'not a ULP report' hip-ulp merge other.json
}

run_tests
