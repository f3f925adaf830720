# How the cost grows from a tenth of a large input, the base, to all of it.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

# shellcheck source=testsuite/cost/measure.sh
. "$TOP/testsuite/cost/measure.sh"

list_jobs ()
{
  printf '%s\n' 'collectives 10000' 'guarded 10000' 'chain 1000'
}

# own_seconds SOURCE RUNS: print the mean CPU time that -ftime-report gives the
# plugin.  It counts in steps of 10 ms, so a small input needs many runs.
own_seconds ()
{
  for _ in $(seq "$2"); do
    build_offload "$GCC" "$1" "$plugin" -ftime-report \
      -foffload-options=-ftime-report 2>&1
  done | sed -n 's/([^)]*)//g; s/^ plugin [a-z]* *://p' \
    | awk -v runs="$2" '{ sum += $1 + $2 } END { print sum / runs }'
}

# Print how much more memory the size $1 took with the plugin than without.
extra_megabytes ()
{
  awk "BEGIN { print $(megabytes "$1") - $(megabytes "stock-$1") }"
}

run_job ()
{
  shape "$1" $(($2 / 10)) > small.c
  shape "$1" "$2" > large.c
  for size in small large; do
    timed stock-$size build_offload "$GCC" $size.c \
      && timed $size build_offload "$GCC" $size.c "$plugin" || return
  done
  figure "$1 x10, the plugin's passes: CPU s" "$(own_seconds small.c 20)" \
    "$(own_seconds large.c 2)"
  figure "$1 x10, beyond stock GCC: peak MiB" "$(extra_megabytes small)" \
    "$(extra_megabytes large)"
  usage_figures "$1 x10, whole build" small large
  usage_figures "$1 x10, stock GCC" stock-small stock-large
}
