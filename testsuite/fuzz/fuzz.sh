# What the scenarios that run the fuzzer have in common.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

# shellcheck source=testsuite/lib/scenario.sh
. "$TOP/testsuite/lib/scenario.sh"
needs_offload nvptx-none

# fuzz ARGUMENT...: run the fuzzer; its output is also left in fuzz.out.
fuzz ()
{
  "$BUILD/fuzz" --gcc="$GCC" --plugin="$PLUGIN" --include="$TOP/gen" "$@" \
    > fuzz.out
  fuzz_status=$?
  sed 's/^/  /' fuzz.out
  return $fuzz_status
}

# sample LANGUAGE COUNT FLAGS...: with each set of FLAGS, another COUNT fixed
# kernels come out right, with no message.
sample ()
{
  language=$1 count=$2 seed=0
  shift 2
  for flags; do
    check "seeds from $seed, $flags" fuzz results --language="$language" \
      --seed=$seed --seeds="$count" --flags="$flags" 
    seed=$((seed + count))
  done
}
