# How to choose and build the ordinary programs.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

ordinary=$TOP/testsuite/ordinary

# ordinary_programs [WORD...]: print FOLDER/FILE for each program, or for those
# whose folder or name is a WORD.
ordinary_programs ()
(
  cd "$ordinary" || exit
  printf '%s\n' tuned/* held-out/* \
    | grep -E "(^|/)($(echo "${*:-.*}" | tr -s ', ' '||'))[/.]" \
    | if test -n "$GFORTRAN"; then cat; else grep -v '\.f90$'; fi
)

# build_ordinary PROGRAM OPTION...: build FOLDER/FILE at -O2.
build_ordinary ()
(
  file=$ordinary/$1
  shift
  case $file in
    *.c) driver=$GCC ;;
    *.C) driver=$GXX ;;
    *) driver=$GFORTRAN ;;
  esac
  model=openacc
  grep -q 'omp target' "$file" && model=openmp
  test -e harness.o || "$GCC" -O2 -c "$ordinary/harness.c" || exit
  # shellcheck disable=SC2086
  "$driver" -O2 "-f$model" -no-pie $NVPTX_FLAGS "-I$ordinary" "$file" \
    harness.o "$@" -lm -foffload-options=-lm
)

# Print the options that load the plugin with the arguments $ARGS.
plugin_options ()
{
  echo "-fplugin=$PLUGIN"
  for argument in ${ARGS:-}; do
    echo "-fplugin-arg-reconv-$argument"
  done
}
