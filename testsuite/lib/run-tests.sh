#!/bin/sh
# Run tests under DejaGnu, $JOBS at a time, and print "N passed, N failed".
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Usage: run-tests.sh RESULTS-DIR [TOPIC-DIR | TEST-FILE | PROGRAM]...
# runtest itself succeeds after a Tcl error or when it ran nothing, so the
# verdict is taken from its summaries.

set -eu
testsuite=$(dirname "$(dirname "$(realpath "$0")")")
RESULTS=$(realpath -m "$1")
shift
export RESULTS LC_ALL=C DEJAGNU=/dev/null

# Stop with the message $1.
refuse ()
{
  printf 'ERROR: %s\n0 passed, 1 failed\n' "$1"
  exit 1
}

# Print the tests in the folder $1: scenarios, and sources with a directive.
tests_in ()
{
  find "$1" -maxdepth 1 -type f \( -name '*.test' -print -o \
    \( -name '*.[cC]' -o -name '*.cc' -o -name '*.[fF]' \
       -o -name '*.[fF][0-9][0-9]' \) \
    -exec grep -lE '\{ *dg[-_]|^\W*dg-[a-z]' {} + \) | sort
}

for target in $OFFLOAD; do
  test -x "$("$GCC" -print-prog-name="accel/$target/mkoffload")" \
    || refuse "$GCC has no $target offload compiler; run 'make deps'"
done

rm -rf "$RESULTS"
mkdir -p "$RESULTS/claims"
for path; do
  test -e "$path" || refuse "no such test or topic: $path"
done
for path; do
  path=$(realpath -s "$path")
  if test -d "$path"; then tests_in "$path"; else printf '%s\n' "$path"; fi
done > "$RESULTS/list"
test -s "$RESULTS/list" || refuse "no tests"

for job in $(seq "$JOBS"); do
  mkdir "$RESULTS/job-$job"
  (cd "$RESULTS/job-$job"
   runtest --tool reconv --srcdir "$testsuite" driver.exp > output 2>&1 || :
   grep -qs 'reconv Summary' reconv.sum \
     || echo "ERROR: runtest stopped early; see $PWD/output" >> reconv.sum) &
done
wait

cd "$RESULTS"
cat job-*/reconv.log > reconv.log
grep -hE '^[A-Z]+:' job-*/reconv.sum | sort -s -k 2,2 > reconv.sum
bad='^(FAIL|ERROR|UNRESOLVED|XPASS|XFAIL):'
passed=$(grep -c '^PASS:' reconv.sum || :)
failed=$(grep -cE "$bad" reconv.sum || :)
skipped=$(grep -c '^UNSUPPORTED:' reconv.sum || :)
grep -E "$bad" reconv.sum || :
echo "$(wc -l < list) files, $skipped unsupported; log: $RESULTS/reconv.log"
echo "$passed passed, $failed failed"
test "$failed" -eq 0 && test "$passed" -gt 0
