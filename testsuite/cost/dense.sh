# Build cost on code dense with collectives: each language beside stock GCC,
# and each costly argument beside the default.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

# shellcheck source=testsuite/cost/measure.sh
. "$TOP/testsuite/cost/measure.sh"

list_jobs ()
{
  printf '%s\n' 'instructions dense' 'instructions shuffles' \
    'instructions butterflies' 'instructions tiles' \
    'language C' 'language C++' 'language Fortran' \
    'argument warn=off' 'argument verify=off' \
    'argument verify-each' 'argument graph=graphs'
}

# count_instructions SHAPE
count_instructions ()
{
  shape "$1" 30 > dense.c
  base=$(instructions build_offload "$GCC" dense.c) \
    && value=$(instructions build_offload "$GCC" dense.c "$plugin") \
    && figure "$1 C: M instructions" "$base" "$value"
}

run_job ()
{
  test "$1" != instructions || { count_instructions "$2"; return; }
  row="dense $2" other=$plugin
  if test "$1" = argument; then
    row="dense C, $2 beside the default" other=$arg-$2
  fi
  shape dense 100 > dense.c
  case $2 in
    C++) set -- "$GXX" -x c++ dense.c ;;
    Fortran)
      shape fortran 100 > dense.f90
      shape vote 0 > vote.c
      set -- "$GFORTRAN" dense.f90 vote.c -foffload-options=-lgfortran
      ;;
    *) set -- "$GCC" dense.c ;;
  esac
  test "$other" = "$plugin" || set -- "$@" "$plugin"
  for _ in 1 2 3; do
    timed base build_offload "$@" && timed other build_offload "$@" "$other" \
      || return
  done
  usage_figures "$row" base other
}
