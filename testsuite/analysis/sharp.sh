#!/bin/sh
# How many uniform values reconv proves, and how many LLVM does after -O2.
# SPDX-License-Identifier: GPL-3.0-or-later

# Usage: sharp.sh FIRST COUNT

# shellcheck source=testsuite/analysis/verdicts.sh
. "$(dirname "$0")/verdicts.sh"

# judge SOURCE OPTIONS...: append each analysis's verdicts to a file of its own.
judge ()
{
  reconv_verdicts host -O0 "$@" >> reconv-O0
  reconv_verdicts host -O2 "$@" >> reconv-O2
  llvm_verdicts nvptx "$@" >> llvm-nvptx
  llvm_verdicts amdgcn "$@" >> llvm-amdgcn
}
# What peer.h can spell, and what one file can hold.
language=c features=no-types,no-weak,no-odd-names,no-host-callers,no-bare-const
analyses='reconv-O0 reconv-O2 llvm-nvptx llvm-amdgcn'

# judge_batch: the same for generated kernels, each with an entry for LLVM.
judge_batch ()
{
  {
    cat kernels.c helpers.c
    echo '#ifdef ENTRY'
    seq -f 'ENTRY (%.0f)' "$seed" $((seed + size - 1))
    echo '#endif'
  } > both.c
  judge both.c -DGENERATED
}

echo "Values in $2 kernels from seed $1"
for_each_batch "$1" "$2" host judge_batch
printf '%-12s %9s %9s %7s\n' '' uniform proved share
for analysis in $analyses; do
  score truth "$analysis" value | awk -v name="$analysis" '
    { printf "%-12s %9d %9d %6.1f%%\n", name, $1, $2, 100 * $2 / $1 }'
done

: > batch-truth
printf '\nUniform values of testsuite/analysis that each misses\n'
{
  echo "test values $analyses"
  for test in joins loops irreducible values refinement memory calls; do
    source=$TOP/testsuite/analysis/$test.c
    # shellcheck disable=SC2086
    rm $analyses
    judge "$source"
    awk '/VALUE .*dg-verdict uniform/ { print "0:" NR ":value 1" }' \
      "$source" > truth
    printf '%s %d' "$test" "$(wc -l < truth)"
    for analysis in $analyses; do
      score truth "$analysis" value | awk '{ printf " %d", $1 - $2 }'
    done
    echo
  done
} > hard
awk '{ printf "%-12s", $1
       for (i = 2; i <= NF; i++) { printf " %11s", $i; total[i] += $i }
       print "" }
     END { printf "%-12s", "all"
	   for (i = 2; i <= 6; i++) printf " %11d", total[i]
	   print "" }' hard
