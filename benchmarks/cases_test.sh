#!/usr/bin/env bash
# Runs each case once. compare fails if a result is wrong.
set -euo pipefail

export TRIPOD_CACHE_DIR=$TEST_TMPDIR/cache
table=$(benchmarks/compare Tripod=benchmarks/tripod --benchmark_min_time=1x --benchmark_filter=-Idle)
grep 'MatrixProduct, us .*(1.00x)' <<<"$table"

# A program whose one case takes each of the given times in turn.
measure() {
  printf '%s\n' "${@:2}" >"$TEST_TMPDIR/times"
  benchmarks/compare --json="$TEST_TMPDIR/$1" "A=$TEST_TMPDIR/program" >/dev/null
}
cat >"$TEST_TMPDIR/program" <<END
#!/bin/sh
echo "{\"benchmarks\": [{\"name\": \"Case\", \"real_time\": \$(head -1 $TEST_TMPDIR/times)}]}"
sed -i 1d $TEST_TMPDIR/times
END
chmod +x "$TEST_TMPDIR/program"
measure steady 100 101 100
measure noisy 100 130 110
measure slower 125 120 122
benchmarks/regressions "$TEST_TMPDIR"/{noisy,slower}
benchmarks/regressions "$TEST_TMPDIR"/{slower,steady}
! found=$(benchmarks/regressions "$TEST_TMPDIR"/{steady,slower}) || exit 1
grep 'Case, us: 100 became 120' <<<"$found"

page="$TEST_TMPDIR/déjà vu.md"
printf 'Before\n<!-- results: a -->\nOld ![](a.svg)\n<!-- end -->\nAfter\n' >"$page"
# A contender whose three cases take these times.
contender() {
  printf '{"benchmarks": [%s]}' "$(printf '{"name": "%s", "real_time": %s, "label": "all"},' X "$2" Y "$3" Z "$4" | sed 's/,$//')" >"$TEST_TMPDIR/$1"
  echo "$1=cat $TEST_TMPDIR/$1 #"
}
publish() {
  benchmarks/compare "$(contender A 10 10 2000)" "$(contender B 5 10 32000)" "--page=$page" "--block=$1" '--machine=a test'
}
publish a
cp "$page" "$page.first"
publish a
cmp "$page" "$page.first"
grep -F '| all (3) | B | 1.00x | 2.0x | 0.50x, ' "$page"
grep -F ' | 2.0 ms | 16x |' "$page"
[[ $(grep -c -e Before -e After -e Old "$page") == 2 && $(grep -c '<circle' "$TEST_TMPDIR/a.svg") == 4 ]]
! refusal=$(publish b 2>&1) || exit 1
grep 'lacks <!-- results: b -->' <<<"$refusal"
echo '{"benchmarks": [{"name": "X", "real_time": 1}]}' >"$TEST_TMPDIR/bare"
benchmarks/compare "A=cat $TEST_TMPDIR/bare #" "--page=$page" --block=a '--machine=a test'
[[ $(grep -c '^|' "$page") == 3 ]]
