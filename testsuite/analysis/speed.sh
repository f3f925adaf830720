#!/bin/sh
# Time and memory of the analysis on large graphs, and the time of LLVM's.
# SPDX-License-Identifier: GPL-3.0-or-later

# Usage: speed.sh [SHAPE...]
# A time is the least processor time of several runs, each in a new process.

# shellcheck source=testsuite/analysis/peak.sh
. "$(dirname "$0")/peak.sh"

set -eu
sizes='1000 5000 10000 50000'
runs=${RUNS:-5}
patience=${PATIENCE:-20}
most_growth=15

# theirs BITCODE: print the microseconds of LLVM's three analyses, or fail if
# it takes more seconds than the patience allows.
theirs ()
{
  prlimit --cpu="$patience" "$OPT" -passes='require<uniformity>' -time-passes \
    -disable-verify -disable-output "$1" 2> timers \
    && sed 's/([^)]*)//g' timers | awk '
	 /(DominatorTree|Cycle|UniformityInfo)Analysis/ { sum += $(NF - 2) }
	 END { printf "%d\n", sum * 1e6 }'
}

# least COMMAND...: the least first word that COMMAND prints in several runs,
# or in one if that is over a second; `-' if it fails.
least ()
{
  best=-
  for _ in $(seq "$runs"); do
    time=$("$@") || break
    time=${time%% *}
    if [ "$best" = - ] || [ "$time" -lt "$best" ]; then best=$time; fi
    [ "$time" -lt 1000000 ] || break
  done
  echo "$best"
}

# measure SHAPE: print `SHAPE BLOCKS OURS BYTES THEIRS' for each size.
measure ()
{
  peer=0
  for size in $sizes; do
    "$BUILD/shapes" "$1" "$size" gimple > shape.c
    if [ "$peer" != - ]; then
      "$BUILD/shapes" "$1" "$size" llvm | "$OPT" -passes=mem2reg -o shape.bc
      peer=$(least theirs shape.bc 2> /dev/null)
    fi
    bytes=$(WATCH_HEAP=1 cost shape.c)
    echo "$1 $size $(least cost shape.c) ${bytes#* } $peer"
  done
}

# shellcheck disable=SC2046
[ $# -gt 0 ] || set -- $("$BUILD/shapes")
for shape; do measure "$shape"; done | tee figures | awk -v most=$most_growth '
  BEGIN { row = "%-13s %7s %10s %9s %11s %9s  %s\n"
	  printf row, "shape", "blocks", "reconv us", "kB", "LLVM us",
		 "ratio", "growth from 5000: time, memory" }
  $2 == 5000 { time = $3; bytes = $4 }
  { growth = "" }
  $2 == 50000 { growth = sprintf ("%.1f, %.1f", $3 / time, $4 / bytes)
		if ($3 > most * time || $4 > most * bytes)
		  growth = growth " (more than " most ")" }
  { printf row, $1, $2, $3, int ($4 / 1024), $5 == "-" ? "too slow" : $5,
	   $5 == "-" ? "" : sprintf ("%.1f", $5 / $3), growth; fflush () }'
