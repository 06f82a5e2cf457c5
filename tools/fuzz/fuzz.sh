#!/usr/bin/env bash
# Runs libFuzzer on Tripod's parsers, each from a few well-formed inputs.
#
#   ./bazelw run --config=fuzz //tools/fuzz -- [SECONDS [PARSER...]]
set -euo pipefail

seconds=${1:-600}
parsers=("${@:2}")
((${#parsers[@]} > 0)) || parsers=(bundles images uris printf reports traces)
work=$(mktemp -d)
mkdir "$work"/{bundles,images,uris,printf,reports,traces}

# Each argument as eight bytes. It must be below 256.
words() { for word; do printf "\\x$(printf %02x "$word")%b" '\0\0\0\0\0\0\0'; done; }
# container MAGIC HEADER
container() { printf %s "$1" && words 1 "${#2}" 4 && printf %scode "$2"; }
# bundle ID CONTENTS
bundle() { printf __CLANG_OFFLOAD_BUNDLE__ && words 1 $((56 + ${#1})) "${#2}" "${#1}" && printf %s "$1$2"; }

manifest='"manifest":{"groups":1,"kernels":[{"group":0,"max_threads":1,"name":"k","parameters":[{"offset":0,"size":8}]}],"variables":[{"group":0,"name":"v","size":4}]}'
container TRIPODPI "{\"hash\":\"0\",$manifest}" >"$work/images/portable"
container TRIPODRC "{$manifest,\"target\":\"sm_90\",\"units\":{\"k\":{\"offset\":0,\"size\":4}}}" >"$work/images/ready"
bundle gfx90a:xnack+ code >"$work/bundles/plain"
bundle opencl-description '{"version":1,"type":4,"kernels":[]}' >"$work/bundles/opencl"
# A frame of Zstandard that holds its 61 bytes as they are.
{ printf 'CCOB\3\0\1\0' && words 102 61 0 && printf '\x28\xb5\x2f\xfd\x20\x3d\xe9\1\0' && bundle x code; } >"$work/bundles/compressed"
{ printf TRIPODD1 && words 4 && printf code; } >"$work/bundles/relocatable"
printf 'file:///a%%20b#offset=0x10&size=4&entry=1' >"$work/uris/file"
printf 'memory://1#offset=0&size=1' >"$work/uris/memory"
{ words 0 && printf '%%*d %%s %%.2f %%lx\0\0\0\0\0' && words 3 1 65 0 9; } >"$work/printf/message"
{ head -3 conformance/math/gpu_report.json | sed '$s/,$//' && echo ']}'; } >"$work/reports/report"
echo '1 _Z3AddIfEvPT_ ZZ4mainEN3_EC__019__cxxamp_trampolineEPf' >"$work/traces/trace"

for parser in "${parsers[@]}"; do
  echo "== $parser"
  TRIPOD_FUZZ_PARSER=$parser tools/fuzz/parsers "$work/$parser" -max_total_time="$seconds" -timeout=10 \
    -close_fd_mask=3 -verbosity=0 -print_final_stats=1 -artifact_prefix="$work/"
done
rm -r "$work"
