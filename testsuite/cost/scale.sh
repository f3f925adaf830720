# How the cost grows from a tenth of a large input, the base, to all of it.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

# shellcheck source=testsuite/cost/measure.sh
. "$TOP/testsuite/cost/measure.sh"

list_jobs ()
{
  printf '%s\n' 'collectives 10000' 'chain 1000'
}

# Print the CPU time that the -ftime-report in the file $1 gives the plugin.
own_seconds ()
{
  sed -n 's/([^)]*)//g; s/^ plugin [a-z]* *://p' "$1" \
    | awk '{ sum += $1 + $2 } END { print sum + 0 }'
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
      && timed $size build_offload "$GCC" $size.c "$plugin" \
      && build_offload "$GCC" $size.c "$plugin" -ftime-report \
	   -foffload-options=-ftime-report 2> $size.report || return
  done
  figure "$1 x10, the plugin's passes: CPU s" "$(own_seconds small.report)" \
    "$(own_seconds large.report)"
  figure "$1 x10, beyond stock GCC: peak MiB" "$(extra_megabytes small)" \
    "$(extra_megabytes large)"
  usage_figures "$1 x10, whole build" small large
  usage_figures "$1 x10, stock GCC" stock-small stock-large
}
