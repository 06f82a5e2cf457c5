#!/usr/bin/env bash
# Draws the kernels' rows of the table that //benchmarks:cpu prints.
#
#   benchmarks/chart.sh <TABLE >docs/cpu.svg
set -euo pipefail

awk '
  function x(ratio) { return 190 + 60 * log(ratio) / log(2) }
  function dot(cx, cy, color) { printf "<circle cx=\"%.0f\" cy=\"%d\" r=\"5\" fill=\"%s\"/>\n", cx, cy, color }
  function label(cx, cy, anchor, text) { printf "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>\n", cx, cy, anchor, text }
  $2 == "us" && $1 !~ /Launch|Startup|Idle/ {
    name[++rows] = substr($1, 1, length($1) - 1)
    pocl[rows] = $(NF - 3) / $3
    intel[rows] = $(NF - 1) / $3
  }
  END {
    bottom = 60 + 18 * rows
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"700\" height=\"%d\" font-family=\"sans-serif\" font-size=\"12\">\n", bottom + 25
    print "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>"
    label(10, 25, "start", "Time, as a multiple of that of Tripod")
    dot(300, 21, "#0072b2"); label(310, 25, "start", "Intel OpenCL")
    dot(420, 21, "#e69f00"); label(430, 25, "start", "PoCL")
    for (ratio = 0.5; ratio <= 256; ratio *= 2) {
      printf "<path d=\"M%.0f 45V%d\" stroke=\"%s\"/>\n", x(ratio), bottom - 5, ratio == 1 ? "black" : "#ddd"
      label(x(ratio), bottom + 12, "middle", ratio "x")
    }
    for (row = 1; row <= rows; ++row) {
      label(115, 44 + 18 * row, "end", name[row])
      dot(x(pocl[row]), 40 + 18 * row, "#e69f00")
      dot(x(intel[row]), 40 + 18 * row, "#0072b2")
    }
    print "</svg>"
  }'
