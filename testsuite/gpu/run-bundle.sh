#!/bin/sh
# Run the bundle's programs on an NVIDIA GPU, with and without the plugin.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# usage: run [COMMAND...], where COMMAND, such as reconv-run, starts each one.
#
# The bundle has programs/KIND/NAME.reconv and, where stock GCC can build it,
# NAME.stock.  NAME.expected, if there is one, is what they must print.
# libgomp falls back to the host in silence, even under
# OMP_TARGET_OFFLOAD=mandatory, so a run counts only if libgomp's nvptx plugin
# reports that it launched a kernel.
#
# The ordinary programs then run again, for their times.  On a GPU they get
# 2,048 times their usual size, or $ORDINARY_SCALE times.

set -u
cd "$(dirname "$0")" || exit
export LD_LIBRARY_PATH="$PWD/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
export ACC_DEVICE_TYPE=nvidia OMP_TARGET_OFFLOAD=mandatory GOMP_DEBUG=1

# outcome PROGRAM COMMAND...: print "right", "wrong", "host" or "absent".
outcome ()
{
  file=$1
  shift
  if ! test -e "$file"; then
    echo absent
  elif ! timeout 120 "$@" "$file" < /dev/null > "$file.out" 2> "$file.log"; then
    echo wrong
  elif ! grep -qE '(nvptx_exec|OFFLOAD_run): kernel .*: launch' "$file.log"; then
    echo host
  elif test -e "${file%.*}.expected" \
    && ! cmp -s "${file%.*}.expected" "$file.out"; then
    echo wrong
  else
    echo right
  fi
}

# microseconds PROGRAM COMMAND...: print how long an ordinary program's kernels
# take.  Fail if its result is wrong.
microseconds ()
{
  file=$1
  shift
  GOMP_DEBUG=0 timeout 120 "$@" "$file" < /dev/null > "$file.time" 2>&1 \
    && sed -n 's/^microseconds=//p' "$file.time"
}

# time_program NAME COMMAND...: print a line of the summary with NAME's times.
time_program ()
{
  name=$1
  shift
  if stock=$(microseconds "programs/$name.stock" "$@") \
    && reconv=$(microseconds "programs/$name.reconv" "$@"); then
    echo "TIME: $name $stock $reconv"
  else
    echo "FAIL: $name, when timed"
  fi
}

print_times ()
{
  awk '$1 == "TIME:" {
	 if (!count++)
	   printf "%-28s %9s %9s %6s\n", "microseconds", "stock", "reconv", "ratio"
	 printf "%-28s %9d %9d %6.3f\n", $2, $3, $4, $4 / $3
	 logs += log ($4 / $3) }
       END { if (count) printf "%-48s %6.3f\n", "geometric mean", exp (logs / count) }' \
    summary
}

for probe in programs/probe/*.stock; do
  if test "$(outcome "$probe" "$@")" != right; then
    echo "error: $probe did not run on an NVIDIA GPU; see $PWD/$probe.log"
    echo "0 passed, 1 failed"
    exit 1
  fi
done

# Some of libgomp's tests launch nothing, or fail on this GPU with stock GCC.
for program in programs/*/*.reconv; do
  name=${program%.reconv}
  stock=$(outcome "$name.stock" "$@")
  reconv=$(outcome "$program" "$@")
  case $reconv,$stock,$name in
    right,*) verdict=PASS ;;
    *,wrong,programs/libgomp/* | *,host,programs/libgomp/*) verdict=UNSUPPORTED ;;
    *) verdict=FAIL ;;
  esac
  echo "$verdict: ${name#programs/} stock=$stock reconv=$reconv"
done > summary

test $# = 0 && export ORDINARY_SCALE="${ORDINARY_SCALE:-2048}" ORDINARY_ROUNDS=10
timed=$(sed -n 's|^PASS: \(ordinary/[^ ]*\) stock=right.*|\1|p' summary)
for name in $timed; do
  time_program "$name" "$@"
done >> summary
print_times

passed=$(grep -c '^PASS' summary)
failed=$(grep -c '^FAIL' summary)
grep '^FAIL' summary
echo "$(grep -c '^PASS.*stock=wrong' summary) wrong without the plugin," \
  "$(grep -c '^UNSUPPORTED' summary) skipped; see $PWD/summary"
echo "$passed passed, $failed failed"
test "$failed" -eq 0 && test "$passed" -gt 0
