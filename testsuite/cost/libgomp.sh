# Build cost, PTX size and registers on libgomp's tests, beside stock GCC.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

# shellcheck source=testsuite/cost/measure.sh
. "$TOP/testsuite/cost/measure.sh"

list_jobs ()
{
  offload_tests | sample
}

# Print the number of instructions in the PTX of the program $1.
ptx_size ()
{
  cat "$1".xnvptx-none.mkoffload*.s | grep -cE '^[[:space:]]*[@a-z].*;'
}

# Print the sum of the registers of the kernels in the program $1.
registers ()
{
  ptxas -v -c -arch=sm_90 "$1".xnvptx-none.mkoffload*.o -o cubin 2> ptxas.log \
    && awk '/ Used .* registers/ { sum += $5 } END { print sum + 0 }' ptxas.log
}

run_job ()
{
  set -- "$1" nvptx-none -foffload-options=-misa=sm_80 $FLAGS
  build_offload_test "$@" -save-temps -o stock || return 77
  build_offload_test "$@" -save-temps -o reconv "$plugin" || return
  for _ in 1 2; do
    timed stock build_offload_test "$@"
    timed reconv build_offload_test "$@" "$plugin"
  done
  usage_figures libgomp stock reconv

  test -e stock.xnvptx-none.c || return 0
  figure "libgomp: PTX instructions" "$(ptx_size stock)" "$(ptx_size reconv)"
  if base=$(registers stock) && value=$(registers reconv); then
    figure "libgomp: ptxas registers" "$base" "$value"
  fi
}
