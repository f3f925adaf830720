#!/bin/sh
# No verdict of `uniform' or `whole' contradicts the reference interpreter.
# SPDX-License-Identifier: GPL-3.0-or-later

# Usage: sound.sh FIRST COUNT host|openacc|openmp LEVEL...
# KERNEL_LANGUAGE and KERNELS in the environment say what to generate.

# shellcheck source=testsuite/analysis/verdicts.sh
. "$(dirname "$0")/verdicts.sh"

first=$1 count=$2 via=$3
shift 3

# judge LEVEL...: add the verdicts on the current batch.
judge ()
{
  for level; do
    # shellcheck disable=SC2046
    reconv_verdicts "$via" "$level" $(cat arguments) >> "verdicts$level"
  done
}

rm -f truth unsound verdicts*
for_each_batch "$first" "$count" "$via" judge "$@"

echo "$count kernels in $language from seed $first, via $via"
row='%-10s %9s %9s %9s %9s\n'
# shellcheck disable=SC2059
printf "$row" '' held proved failed unsound
for level; do
  for kind in value block; do
    # shellcheck disable=SC2046,SC2059
    printf "$row" "$level $kind" $(score truth "verdicts$level" $kind)
  done
done
[ ! -e unsound ] \
  || echo "Wrongly proved, as SEED:LINE:KIND: $(head -n 10 unsound | xargs)"
[ -s truth ] && [ ! -e unsound ]
