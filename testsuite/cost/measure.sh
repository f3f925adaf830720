# Measure builds, and record figures for table.awk.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh disable=SC2034

plugin=-fplugin=$PLUGIN
arg=-fplugin-arg-reconv

# figure ROW BASE VALUE
figure ()
{
  echo "$1|$2|$3" >> figures
}

# timed NAME COMMAND...: run COMMAND, which starts the compiler with $RUNNER,
# and add the time and memory of all the compiler's processes to NAME.usage.
timed ()
(
  RUNNER="time -a -o $1.usage -f %U,%S,%M"
  shift
  "$@"
)

# instructions COMMAND...: likewise, but print how many million instructions
# they executed.  Unlike time, that does not depend on the machine's load.
instructions ()
(
  RUNNER="valgrind -q --tool=cachegrind --cache-sim=no --trace-children=yes
	  --cachegrind-out-file=count.%p"
  rm -f count.*
  "$@" && awk '/^summary:/ { sum += $2 } END { print sum / 1e6 }' count.*
)

# Print the least CPU time, in seconds, of the runs in $1.usage.
seconds ()
{
  awk -F , '{ print $1 + $2 }' "$1.usage" | sort -n | head -n 1
}

# Print the least peak memory, in MiB, of the runs in $1.usage.
megabytes ()
{
  awk -F , '{ print $3 / 1024 }' "$1.usage" | sort -n | head -n 1
}

# usage_figures ROW BASE NAME: record the time and memory of NAME beside BASE.
usage_figures ()
{
  figure "$1: CPU s" "$(seconds "$2")" "$(seconds "$3")"
  figure "$1: peak MiB" "$(megabytes "$2")" "$(megabytes "$3")"
}

# Print the source of the shape $1 and the size $2; see shapes.awk.
shape ()
{
  awk -v shape="$1" -v size="$2" -f "$TOP/testsuite/cost/shapes.awk"
}

# build_offload DRIVER ARGUMENT...: build an OpenACC program for nvptx.
build_offload ()
{
  driver=$1
  shift
  timeout 600 ${RUNNER:-} "$driver" -O2 -fopenacc -no-pie $NVPTX_FLAGS $FLAGS \
    "$@"
}
