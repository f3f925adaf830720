# Code that is not warp code compiles to the same object with the plugin.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

list_jobs ()
{
  {
    sources_in . gcc/testsuite/gcc.c-torture gcc/testsuite/g++.dg/torture \
      gcc/testsuite/gfortran.fortran-torture
    offload_tests > "$BUILD/offload-tests"
    openmp_tests omp | grep -vxF -f "$BUILD/offload-tests" \
      | grep -v /target- | rotate -fopenmp
  } | sample | rotate -O2 -O3 -Os -O0 -O1 '-O2 -g' \
		 '-O3 -ftracer -funroll-loops'
}

run_job ()
{
  # Fix what would differ between any two runs, and record no command line.
  export SOURCE_DATE_EPOCH=0
  set -- "$@" $FLAGS -w -frandom-seed=0 -gno-record-gcc-switches -fno-lto \
    -c -o test.o
  build_test "$@" && mv test.o stock.o || return 77
  build_test "$@" "-fplugin=$PLUGIN" && cmp stock.o test.o
}
