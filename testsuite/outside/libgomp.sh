# Each offloading test of libgomp builds with the plugin, which says nothing.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

list_jobs ()
{
  for target in $OFFLOAD; do
    case $target in
      nvptx-none) offload_tests ;;
      *) openacc_tests ;;
    esac | rotate "$target"
  done | sample
}

run_job ()
{
  set -- "$@" -fchecking -foffload-options=-fchecking $FLAGS
  if build_offload_test "$@" "-fplugin=$PLUGIN" 2> messages; then
    ! grep -E '\[reconv-|reconv:' messages
  else
    cat messages
    echo "Without the plugin:"
    build_offload_test "$@" || return 77
    return 1
  fi
}
