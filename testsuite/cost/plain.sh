# Instructions that the compiler executes on code with no warp code.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

# shellcheck source=testsuite/cost/measure.sh
. "$TOP/testsuite/cost/measure.sh"

# GCC's tests are tiny, so they show what loading costs.
list_jobs ()
{
  sources_in . gcc/testsuite/gcc.c-torture/execute | sample | sed 's/^/test /'
  (cd "$TOP" && printf 'core %s\n' plugin/core/*/*.c) | sample
}

compile ()
{
  $RUNNER "$GCC" -O2 -w -S "-I$TOP/plugin" "$@"
}

run_job ()
{
  case $1 in
    test) row="torture tests" file=$GCC_TESTS/$2 ;;
    core) row="plugin/core" file=$TOP/$2 ;;
  esac
  base=$(instructions compile "$file") || return 77
  value=$(instructions compile "$file" "$plugin") \
    && figure "no warp code, $row: M instructions" "$base" "$value"
}
