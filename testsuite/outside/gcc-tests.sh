# How to choose and build the tests in GCC's source tree, $GCC_TESTS.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

# sample [COUNT]: print COUNT lines of the input, or $SAMPLE, evenly spread.
sample ()
{
  awk -v want="${1:-$SAMPLE}" '
    { line[NR] = $0 }
    END { if (want == "all" || want + 0 > NR) want = NR
	  for (i = 0; i < want; i++) print line[int (i * NR / want) + 1] }'
}

# Add to each line of the input the next of the arguments, in rotation.
rotate ()
{
  awk 'BEGIN { n = ARGC - 1; ARGC = 1 }
       { print $0, ARGV[(NR - 1) % n + 1] }' "$@"
}

# sources_in REGEXP DIR...: print the sources in DIR that match REGEXP.
sources_in ()
(
  pattern=$1
  shift
  cd "$GCC_TESTS" || exit
  grep -rliE -e "$pattern" --include='*.[cCfF]' --include='*.[fF][09][0-9]' \
    "$@" | sort
)

# Print libgomp's OpenACC tests.
openacc_tests ()
{
  sources_in . libgomp/testsuite/libgomp.oacc-c \
    libgomp/testsuite/libgomp.oacc-c++ libgomp/testsuite/libgomp.oacc-fortran \
    libgomp/testsuite/libgomp.oacc-c-c++-common
}

# openmp_tests REGEXP: print libgomp's OpenMP tests that match REGEXP.
openmp_tests ()
{
  sources_in "$1" libgomp/testsuite/libgomp.c libgomp/testsuite/libgomp.c++ \
    libgomp/testsuite/libgomp.fortran libgomp/testsuite/libgomp.c-c++-common
}

# Print libgomp's tests that offload.
offload_tests ()
{
  openacc_tests
  openmp_tests 'omp +(declare +)?target'
}

# directive_words REGEXP FILE: print the arguments of FILE's unconditional
# directives whose name matches REGEXP, one word a line.
directive_words ()
{
  sed -nE "/\\{ *target /d; s/.*\\{ dg-($1) +\"?([^\"}]*)\"? *\\}.*/\\2/p" "$2" \
    | tr -s ' ' '\n'
}

# build_test TEST OPTION...: build TEST with its own options and sources, less
# those that only ask for reports.  $RUNNER is put before the compiler.
build_test ()
(
  file=$GCC_TESTS/$1
  shift
  case $file in
    *.c) driver=$GCC ;;
    *.C) driver=$GXX ;;
    *) driver=$GFORTRAN ;;
  esac
  for source in $(directive_words additional-sources "$file"); do
    set -- "${file%/*}/$source" "$@"
  done
  # shellcheck disable=SC2046
  timeout 600 ${RUNNER:-} "$driver" \
    $(directive_words 'options|additional-options' "$file" \
	| grep -vE -e '-fopt-info|-fdump|noisy|^-W[^al]|-Wa,--verify') \
    "$file" "$@"
)

# build_offload_test TEST TARGET OPTION...: build one of libgomp's tests.
build_offload_test ()
(
  test=$1 target=$2
  shift 2
  case $target in
    nvptx-none) flags="$NVPTX_FLAGS -DACC_DEVICE_TYPE_nvidia=1
		       -foffload-options=-latomic" ;;
    *) flags="$AMDGCN_FLAGS -DACC_DEVICE_TYPE_radeon=1" ;;
  esac
  case $test in
    *.oacc-*) flags="$flags -fopenacc -DACC_MEM_SHARED=0" ;;
    *) flags="$flags -fopenmp" ;;
  esac
  case $test in
    *fortran*) flags="$flags -foffload-options=-lgfortran" ;;
  esac
  build_test "$test" -O2 -no-pie -idirafter "$GCC_TESTS/include" $flags "$@" \
    -foffload-options=-lm -lm -latomic
)
