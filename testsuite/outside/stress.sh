# GCC's run tests pass with every call a collective and every pass audited.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

list_jobs ()
{
  set -- -O2 -O3 -O1 -Os '-O3 -ftracer -funroll-loops' \
    '-O2 -g -fcompare-debug' '-O2 -flto' '-O2 -fsanitize=address' \
    '-O2 -fprofile-generate'
  {
    sources_in 'main *\(' gcc/testsuite/gcc.c-torture/execute | grep -v /builtins/
    sources_in 'dg-do run' gcc/testsuite/gcc.dg gcc/testsuite/g++.dg
  } | sample | rotate "$@"

  # Control flow that has abnormal edges of its own is rare in a sample.
  sources_in 'setjmp|goto \*|__label__|asm goto' \
    gcc/testsuite/gcc.c-torture/execute | grep -v /builtins/ | sample \
    | rotate "$@"
}

# Build and run a test.
passes ()
{
  build_test "$@" -w -fchecking -lm && timeout 60 ./a.out
}

run_job ()
{
  passes "$@" $FLAGS "-fplugin=$PLUGIN" '-fplugin-arg-reconv-collective=*' \
    -fplugin-arg-reconv-verify-each && return
  echo "Without the plugin:"
  passes "$@" $FLAGS || return 77
  return 1
}
