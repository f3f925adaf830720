# How to get the verdicts of reconv and of LLVM on the assertions of a source.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

# Each function prints `SEED:LINE:value|block 1|0' for each copy of an
# assertion that can run; 1 means proved.  SEED is 0 outside generated kernels.

set -eu
here=$(dirname "$0")
batch=100
language=${KERNEL_LANGUAGE:-c} features=${KERNELS:-}

# reconv_verdicts VIA OPTIONS... SOURCES...: VIA is host, openacc or openmp.
# The file `batch-truth' says which seed each line belongs to.
# Functions that GCC merged would be judged under the lines of one of them.
reconv_verdicts ()
{
  rm -f ./*.reconv_divergence
  case $1 in
    host) how=-S dump='*' ;;
    *) how="-f$1 $NVPTX_FLAGS -no-pie -o out -save-temps
	    -foffload-options=nvptx-none=-Wa,--no-verify" dump='*.xnvptx*' ;;
  esac
  shift
  # shellcheck disable=SC2086
  "$GCC" $how -w -fplugin="$PLUGIN" -fplugin-arg-reconv-dump=divergence \
    -fno-ipa-icf \
    -I"$TOP/gen" -DWITH_RECONV '-DPROBE(SEED,X)=reconv_assert_uniform(X)' "$@"
  # shellcheck disable=SC2086
  awk 'FILENAME == "batch-truth" { split ($1, key, ":"); seed[key[2] ":"] = key[1] }
       /^  assertion/ && !/never/ {
	 printf "%d:%s%s %d\n", seed[$4], $4,
		$5 ~ /whole|partial/ ? "block" : "value", !/lane/
       }' batch-truth ./$dump.reconv_divergence
}

# llvm_verdicts nvptx|amdgcn OPTIONS... SOURCE: after -O2.  A probe hinders no
# optimization of memory, and the pointers that a kernel gets are global.
llvm_verdicts ()
{
  case $1 in
    nvptx) target='--target=nvptx64-nvidia-cuda -march=sm_80
		   -Xclang -target-feature -Xclang +ptx70' ;;
    amdgcn) target='--target=amdgcn-amd-amdhsa -mcpu=gfx1030' ;;
  esac
  shift
  # shellcheck disable=SC2086
  "$CLANG" $target -nogpulib -w -O2 -S -emit-llvm -Xclang -disable-llvm-passes \
    -include "$here/peer.h" -I"$TOP/gen" -I"$TOP/plugin/include" \
    -o source.ll "$@"
  awk -f "$here/global-arguments.awk" source.ll > prepared.ll
  "$OPT" -S -passes='default<O2>,function(infer-address-spaces)' prepared.ll \
    -o optimized.ll
  awk -F '[(, )]+' '/call void @probe\(/ {
      sub (/.*@probe/, ""); gsub (/ noundef/, ""); sub (/\)[^)]*$/, "")
      key = $3 ":" $5 ":value"; sub (/^[^,]*,[^,]*,/, "")
      $0 = "  %\"probe " key " " NR "\" = xor" $0 ", 1" } 1' \
    optimized.ll > probed.ll
  "$OPT" -passes='print<uniformity>' -disable-output probed.ll 2> uniformity
  awk '/^ *(DIVERGENT:)? *%"probe [0-9]/ {
	 print /DIVERGENT/ ? $3 : $2, !/DIVERGENT/ }' uniformity
}

# for_each_batch FIRST COUNT VIA COMMAND...: run COMMAND on each batch of
# kernels, with the truth appended to the file `truth'.
for_each_batch ()
{
  seed=$1 end=$(($1 + $2)) via=$3
  shift 3
  while [ "$seed" -lt "$end" ]; do
    size=$((end - seed < batch ? end - seed : batch))
    "$BUILD/probes" "$via" "$language" "$features" "$seed" "$size" > batch-truth
    cat batch-truth >> truth
    "$@"
    seed=$((seed + size))
  done
}

# score TRUTH VERDICTS value|block: print how many assertions held, how many of
# those were proved, how many did not hold, and how many of those were called
# proved, which go to the file `unsound'.  One with no copy left is proved.
score ()
{
  awk -v kind="$3" '
    FILENAME == ARGV[1] { if (!$2) doubted[$1] = 1; next }
    $1 !~ kind { next }
    $2 { held++; proved += !($1 in doubted); next }
    { failed++ }
    !($1 in doubted) { wrong++; print $1 >> "unsound" }
    END { print held + 0, proved + 0, failed + 0, wrong + 0 }' "$2" "$1"
}
