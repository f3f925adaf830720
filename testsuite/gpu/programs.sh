# Build the programs of the GPU bundle, with and without the plugin.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh disable=SC2086

programs=$BUILD/reconv-gpu/programs
plugin=-fplugin=$PLUGIN
isa=-foffload-options=-misa=$GPU_ISA

list_jobs ()
{
  for model in openacc openmp; do
    echo "probe $model"
    (cd "$TOP/examples" && printf "example %s $model\\n" *.c *.f90)
  done
  offload_tests | sample | sed 's/^/libgomp /'
}

# build DRIVER MODEL ARGUMENT...
build ()
{
  driver=$1 model=$2
  shift 2
  "$driver" -O2 "-f$model" -no-pie $NVPTX_FLAGS $FLAGS "$@"
}

make_probe ()
{
  build "$GCC" "$1" $isa "$TOP/testsuite/gpu/probe.c" -o "$out/$1.stock"
}

make_example ()
{
  case $1 in
    *.c) driver=$GCC libraries= ;;
    *) driver=$GFORTRAN libraries=-foffload-options=-lgfortran ;;
  esac
  build "$driver" "$2" $isa "$plugin" "$TOP/examples/$1" $libraries \
    -o "$out/$1-$2.reconv"
}

make_libgomp ()
{
  name=$out/$(echo "${1#*/libgomp.}" | tr / -)
  build_offload_test "$1" nvptx-none $isa $FLAGS -o "$name.stock" || return 77
  build_offload_test "$1" nvptx-none $isa $FLAGS "$plugin" -o "$name.reconv"
}

run_job ()
{
  kind=$1 out=$programs/$1
  shift
  mkdir -p "$out" && "make_$kind" "$@"
}
