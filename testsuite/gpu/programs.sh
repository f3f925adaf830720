# Build the programs of the GPU bundle, with and without the plugin.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

# shellcheck source=testsuite/ordinary/programs.sh
. "$TOP/testsuite/ordinary/programs.sh"

stack=$TOP/testsuite/gpu/stack.c
programs=$GPU_BUNDLE/programs
plugin=-fplugin=$PLUGIN
isa=-foffload-options=-misa=$GPU_ISA

list_jobs ()
{
  for model in openacc openmp; do
    echo "probe $model"
    (cd "$TOP/examples" && printf "example %s $model\\n" *.c *.f90) \
      | sample "$OWN_SAMPLE"
    (cd "$TOP/testsuite/masks" && grep -lE "model-run (}|-rules indep)" -- *.c \
      | xargs grep -l -e "-f$model") | sample "$OWN_SAMPLE" \
      | sed "s/.*/masks & $model/"
    seq -f "generated $model %g" 1 10 150 | sample "$OWN_SAMPLE"
  done
  (cd "$TOP/testsuite/protect" && grep -lE "model-(protected|right)" -- *.c) \
    | sample "$OWN_SAMPLE" | sed "s/^/case /"
  ordinary_programs | sample "$OWN_SAMPLE" | sed 's/^/ordinary /'
  test "$SAMPLE" = 0 || offload_tests | sample | sed 's/^/libgomp /'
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
  build "$GCC" "$1" $isa "$TOP/testsuite/gpu/probe.c" "$stack" \
    -o "$out/$1.stock"
}

make_example ()
{
  case $1 in
    *.c) driver=$GCC libraries="-lm -foffload-options=-lm" ;;
    *) driver=$GFORTRAN libraries=-foffload-options=-lgfortran ;;
  esac
  build "$driver" "$2" $isa "$plugin" "$TOP/examples/$1" $libraries \
    -o "$out/$1-$2.reconv"
}

# These check their own results.  One has a vote that is older than Volta.
make_masks ()
{
  target=$isa
  test "$1" != asm.c || target=-foffload-options=-mptx=6.3
  build "$GCC" "$2" "$target" "$plugin" "$TOP/testsuite/masks/$1" "$stack" \
    -o "$out/$1-$2.reconv"
}

# Print what ./reference prints on the simulator under the rule $1.
on_model ()
{
  "$BUILD/reconv-run" "--rule=$1" ./reference
}

# A case must print what its unoptimized code prints on the model, if the rules
# agree on that.  Its vote is older than Volta, so it keeps GCC's default ISA.
make_case ()
{
  file=$TOP/testsuite/protect/$1
  name=$out/${1%.c}
  memory=$(sed -n 's/.*-memory {\([^}]*\)}.*/\1/p' "$file" | head -n 1 | tr ' ' ,)
  # shellcheck disable=SC2046
  set -- "$GCC" openacc "$TOP/testsuite/gpu/case.c" "-DCASE=\"$file\"" -w \
    "-DMEMORY=${memory:-0}" $(directive_words 'options|variants' "$file" \
				| grep -v -e openmp -e -fdump -e -fplugin)
  build "$@" -O0 -save-temps -o reference && on_model early > early \
    && on_model stack > stack && cmp early stack || return 77
  cp early "$name.expected"
  build "$@" -o "$name.stock" && build "$@" "$plugin" -o "$name.reconv"
}

# Of ten generated kernels from the seed $2, those that need no plugin.  They
# check their own results.
make_generated ()
{
  model=$1 name=$out/$1-$2
  "$BUILD/fuzz" emit "--seed=$2" --seeds=10 --directory=. --compilers=stock \
    "--kernels=$(test "$model" = openacc && echo no-)openmp" || return
  set -- "$GCC" "$model" $isa kernels.c helpers.c "$stack" "-I$TOP/gen" \
    -DVOLTA -w -foffload-options=-msoft-stack-reserve-local=2048
  build "$@" -o "$name.stock" \
    && build "$@" "$plugin" -DWITH_RECONV -o "$name.reconv"
}

make_ordinary ()
{
  name=$out/$(basename "${1%.*}")
  build_ordinary "$1" $isa $FLAGS -o "$name.stock" \
    && build_ordinary "$1" $isa $FLAGS "$plugin" -o "$name.reconv"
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
