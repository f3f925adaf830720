# What the shell scenarios, testsuite/*/*.test, have in common.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

set -u
# shellcheck disable=SC2034
here=$(dirname "$0")

# check WHAT COMMAND...: COMMAND succeeds.
check ()
{
  check_what=$1
  shift
  if "$@"; then echo "PASS: $check_what"; else echo "FAIL: $check_what"; fi
}

# fails_with REGEXP COMMAND...: COMMAND fails, does not crash, and prints a
# match of REGEXP.
fails_with ()
{
  fails_pattern=$1
  shift
  "$@" > failure.out 2>&1 && return 1
  sed 's/^/  /' failure.out
  grep -qE -e "$fails_pattern" failure.out \
    && ! grep -q 'internal compiler error' failure.out
}

# quietly COMMAND...: COMMAND succeeds and prints nothing.
quietly ()
{
  "$@" > quiet.out 2>&1 && ! test -s quiet.out && return
  sed 's/^/  /' quiet.out
  return 1
}

# occurs COUNT REGEXP FILE: COUNT lines of FILE match REGEXP.  COUNT may be a
# pattern, such as [12].
occurs ()
{
  occurs_found=$(grep -cE -e "$2" "$3")
  echo "  $occurs_found of '$2' in $3"
  echo "$occurs_found" | grep -qx -e "$1"
}

# has_fortran: there is a gfortran; if not, the log says so.
has_fortran ()
{
  test -n "$GFORTRAN" && return
  echo "UNSUPPORTED: Fortran"
  return 1
}

# needs_offload TARGET: end as unsupported unless TARGET is being tested.
needs_offload ()
{
  case " $OFFLOAD " in
    *" $1 "*) ;;
    *) exit 77 ;;
  esac
}
