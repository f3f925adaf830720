# libgomp's offloading tests build with the plugin, which says nothing, and
# pass on the simulator wherever they do with stock GCC.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

list_jobs ()
{
  for target in $OFFLOAD; do
    for level in $LEVELS; do
      case $target in
	nvptx-none) offload_tests ;;
	*) openacc_tests ;;
      esac | rotate "$target $level"
    done
  done | sample
}

# ask QUESTION ARGUMENT...: ask the directives of the current test.
ask ()
{
  expect -f "$TOP/testsuite/outside/directives.exp" -- "$GCC_TESTS/$test" \
    "$level" "$@"
}

# build_as NAME: build the current test into NAME, one of `stock' and $BUILDS.
build_as ()
{
  case $1 in
    stock) plugin= ;;
    reconv) plugin=-fplugin=$PLUGIN ;;
    *) plugin=-fplugin=$PLUGIN; set -- "$1" "-fplugin-arg-reconv-$1" ;;
  esac
  build_offload_test "$test" "$target" "$level" $options $FLAGS -fchecking \
    -foffload-options=-fchecking ${plugin:+"$plugin"} -o "$@" 2> "$1.messages"
}

# outcome NAME RULE: run NAME, and print `pass', `fail', or `idle' if it passes
# without launching a kernel.  The tests expect their output in the order in
# which a terminal would get it.
outcome ()
{
  env ACC_DEVICE_TYPE=nvidia GFORTRAN_UNBUFFERED_PRECONNECTED=y $settings \
    timeout 1200 "$SIMULATOR" "--rule=$2" "--seed=${SEED:-0}" \
    stdbuf -oL "./$1" > "$1.$2" 2>&1
  status=$? result=pass
  if grep -q '^reconv-run: .* launched no kernel' "$1.$2"; then
    result=idle
    test $status != 125 || status=0
  fi
  test $status != 124 && test $status != 125 && ask judge $status "$1.$2" \
    || result=fail
  echo "$test $level $1 $2 $result" >> figures
  echo $result
}

# Succeed if stock GCC is known to fail the current test, if only by chance.
is_known ()
{
  grep -qxF "${test#*/libgomp.}" "$TOP/testsuite/outside/libgomp.known"
}

# Run every build under every rule.
run_builds ()
{
  verdict=0
  for rule in $RULES; do
    stock=$(outcome stock "$rule")
    ! is_known || continue
    if test "$stock" = fail; then
      echo "Stock GCC fails under the $rule rule:" && tail -n 30 "stock.$rule"
      verdict=1
      continue
    fi
    for build in $BUILDS; do
      test "$(outcome "$build" "$rule")" = "$stock" && continue
      echo "$build fails under the $rule rule:" && tail -n 30 "$build.$rule"
      verdict=1
    done
  done
  return $verdict
}

run_job ()
{
  test=$1 target=$2 level=$3 options='' reason="is for amdgcn"
  if test "$target" = nvptx-none; then
    reason=$(ask skip) && options=$(ask options) && settings=$(ask settings) \
      || return
  fi
  for build in $BUILDS; do
    build_as "$build" && ! grep -E '\[reconv-|reconv:' "$build.messages" \
      && continue
    cat "$build.messages"
    build_as stock || return 77
    return 1
  done
  test -z "$reason" || return 0
  build_as stock || return 77
  run_builds
}

# Print how many runs in the folder $1 had each outcome.
summarize ()
{
  find "$1" -name figures -exec cat {} + | awk '
    { row = $2 " " $3 " " $4; rows[row]; count[row, $5]++ }
    END { for (row in rows)
	    printf "%-28s %4d pass, %4d pass with no launch, %4d fail\n", row,
		   count[row, "pass"], count[row, "idle"], count[row, "fail"] }' \
    | sort
}
