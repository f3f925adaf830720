#!/bin/sh
# Run a suite of jobs, $JOBS at a time, and print "N passed, N failed".
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Usage: run.sh SUITE RESULTS-DIR
# The script SUITE defines list_jobs, which prints one job a line, and run_job,
# which gets a job's words in an empty folder.  That returns 0 for a pass and
# 77 if the job means nothing, as when stock GCC fails too.  A job's file
# `figures' is kept, and so is the whole folder of one that failed.  SUITE may
# also define summarize, which is called at the end.

set -u
export LC_ALL=C
suite=$(realpath "$1")
results=$(realpath -m "$2")
# shellcheck source=testsuite/outside/gcc-tests.sh
. "$TOP/testsuite/outside/gcc-tests.sh"
summarize () { :; }
# shellcheck source=/dev/null
. "$suite"

# Run the jobs of the list that no other worker has claimed.
work ()
{
  number=0
  while read -r job; do
    number=$((number + 1))
    dir=$results/$number
    mkdir "$dir" 2> /dev/null || continue
    (cd "$dir" && run_job $job) < /dev/null > "$dir/log" 2>&1
    case $? in
      0) echo "PASS: $job" ;;
      77) echo "UNSUPPORTED: $job" ;;
      *) echo "FAIL: $job; see $dir/log"; continue ;;
    esac
    find "$dir" -type f ! -name figures -delete
  done < "$results/list"
}

rm -rf "$results"
mkdir -p "$results"
list_jobs > "$results/list"
for _ in $(seq "$JOBS"); do
  work >> "$results/summary" &
done
wait
find "$results" -type d -empty -delete

passed=$(grep -c '^PASS' "$results/summary")
failed=$(grep -c '^FAIL' "$results/summary")
grep '^FAIL' "$results/summary"
summarize "$results"
echo "$(grep -c '^UNSUPPORTED' "$results/summary") skipped: stock GCC fails too"
echo "$passed passed, $failed failed"
test "$failed" -eq 0 && test "$passed" -gt 0
