# Generated programs with directives only: serial, stock GCC's, and the plugin's.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

# shellcheck source=testsuite/ordinary/programs.sh
. "$TOP/testsuite/ordinary/programs.sh"

# Kernels to a program: enough to hide the cost of starting the compilers.
batch=100

# A job is a first seed, a number of seeds, and options.
list_jobs ()
{
  echo "$FLAGS" | tr ';' '\n' | awk -v first="$SEED" -v seeds="$SEEDS" \
    -v batch=$batch '{ for (at = 0; at < seeds; at += batch)
			 printf "%.0f %d %s\n", first + at,
				seeds - at < batch ? seeds - at : batch, $0 }'
}

# write_program FIRST COUNT
write_program ()
{
  cat "$TOP/gen/ordinary/runtime.h" > program.c \
    && "$BUILD/ordinary-kernels" "$1" "$2" >> program.c
}

# run_program NAME RULE FIRST COUNT: print "NAME RULE SEED RESULT" for each of
# the COUNT kernels of the program NAME, and go on after one that faults.
run_program ()
(
  finished=0
  while test $finished -lt "$4"; do
    "$BUILD/reconv-run" "--rule=$2" "--seed=$3" --limit=50000000 --stats \
      "./$1" $finished > results 2> messages
    cat results
    sed -n 's/.*kernel=kernel_\([0-9]*\).* issued=\([0-9]*\).*/\1 issued \2/p' \
      messages
    grep -v ' issued=' messages >&2
    finished=$((finished + $(wc -l < results)))
    test $finished -lt "$4" && echo "$(($3 + finished)) fault"
    finished=$((finished + 1))
  done | sed "s/^/$1 $2 /"
)

# try NAME FIRST COUNT OPTION...: build those kernels as NAME, and run them.  If
# the compiler fails or speaks, try each half.
try ()
(
  name=$1 first=$2 count=$3 half=$(($3 / 2))
  shift 3
  write_program "$first" "$count" || exit
  # shellcheck disable=SC2086
  if timeout 600 "$GCC" -fopenacc -no-pie $NVPTX_FLAGS \
       -foffload-options=-misa=sm_80 -Wno-overflow "$@" program.c -o "$name" \
       -lm -foffload-options=-lm > messages 2>&1 && ! test -s messages; then
    for rule in independent early stack; do
      run_program "$name" $rule "$first" "$count"
    done
  elif test $half = 0; then
    cat messages >&2
    echo "$name compiler $first refused"
  else
    try "$name" "$first" $half "$@"
    try "$name" $((first + half)) $((count - half)) "$@"
  fi
)

judge ()
{
  awk -v flags="$*" -f "$ordinary/judge.awk" outcomes > figures
}

# Print the ranges of seeds that stock GCC must build: all the $2 from $1 if it
# is one of $COMPILERS, and else those that the plugin did not get right.
seeds_for_stock ()
{
  case $COMPILERS in
    *stock*) echo "$1 $2" ;;
    *) judge; awk -F '|' '$5 != "right" { print $1, 1 }' figures ;;
  esac
}

run_job ()
{
  first=$1 count=$2
  shift 2
  write_program "$first" "$count" && "$GCC" -w program.c -o serial -lm \
    && ./serial > results || return
  sed 's/^/serial - /' results > outcomes
  # shellcheck disable=SC2046
  try reconv "$first" "$count" "$@" $(plugin_options) >> outcomes
  # Stock GCC 12 crashes if a vector register is live at the start of a loop.
  seeds_for_stock "$first" "$count" | while read -r from length; do
    try stock "$from" "$length" "$@" -fno-tree-slp-vectorize < /dev/null
  done >> outcomes
  judge "$@"
}

summarize ()
{
  find "$1" -name figures | sort -V | xargs -r cat \
    | awk -f "$ordinary/tally.awk"
}
