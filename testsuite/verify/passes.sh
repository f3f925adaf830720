# Generated kernels stay right whatever pass another plugin adds, and wherever.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh disable=SC2154
#
# A job is "NAME ARGUMENT ORDER PLACE...": load intruder.cc under that name,
# with that argument, into the host and the device compiler.

# GCC starts plugins in the order of a hash of their names, so try names until
# both orders have come up.
list_jobs ()
{
  orders=
  for name in a b c d e f g h i j k l m n o p q r s t u v w x y z; do
    cp "$BUILD/testsuite/verify/intruder.so" "$results/$name.so"
    "$GCC" -S -xc /dev/null -o /dev/null -fplugin="$PLUGIN" \
      -fplugin="$results/$name.so" -fplugin-arg-$name-list > "$results/places"
    read -r order _ < "$results/places"
    case $orders in *$order*) continue ;; esac
    orders="$orders $order"
    echo "$name idle $order"
    sample < "$results/places" | tr -d '*' \
      | awk -v name=$name '{ print name, "thread=" $2, $1, $3 }'
  done
}

# kernels COMPILER: judge a few kernels, built with the options $options.
kernels ()
{
  "$BUILD/fuzz" results --gcc="$GCC" --plugin="$PLUGIN" --include="$TOP/gen" \
    --directory=kernels --jobs=1 --seed=$seed --seeds=12 --compilers="$1" \
    --kernels="$model" --flags="$options"
}

# In some places the threader crashes GCC by itself.
run_job ()
{
  seed=$((${SEED:-0} + 12 * number))
  model=$(test $((number % 4)) -eq 0 || echo no-)openmp
  load="-fplugin=$results/$1.so -fplugin-arg-$1-$2"
  options="-O3 $load $(printf -- '-foffload-options=%s ' $load)"
  kernels reconv && return
  model=$model,no-builtins
  kernels stock > stock 2>&1
  ! grep -rq 'internal compiler error' stock kernels || return 77
  return 1
}
