#!/bin/sh
# Print how many instructions a second the simulator runs.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# usage: speed.sh FOLDER, in the environment of a test.  The time is that of
# the whole command, and moves are not counted.

set -eu
mkdir -p "$1"
cd "$1"
# shellcheck disable=SC2086
$GCC -O2 -fopenacc $NVPTX_FLAGS -no-pie "$TOP/testsuite/sim/speed.c" -o speed

# measure KERNEL LANES: print the best of three runs of KERNEL, whose groups
# have so many LANES.
measure ()
{
  for _ in 1 2 3; do
    env time -f 'seconds %U %S' "$BUILD/reconv-run" --stats ./speed "$1" 2>&1
  done | awk -F '[ =]' -v name="$1" -v lanes="$2" '
    /issued=/ { issued += $5 }
    /^seconds/ { rate = issued / ($2 + $3) / 1e6; issued = 0
		 if (rate > best) best = rate }
    END { printf "%-12s %5d %8.0f %8.0f\n", name, lanes, best, best * lanes }'
}

echo "Millions of instructions for each second of CPU"
echo "kernel       lanes   issued  by lane"
measure multiply 32
measure hash 32
measure hash-alone 1
