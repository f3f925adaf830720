# What the scenarios of the simulator have in common.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

# shellcheck source=testsuite/lib/scenario.sh
. "$TOP/testsuite/lib/scenario.sh"
needs_offload nvptx-none
# shellcheck disable=SC2034
run=$here/sanitized-run.sh

# build DRIVER FILE OPTION...: build FILE of this folder, with stock GCC, into
# its name without the extension.
build ()
{
  build_driver=$1 build_file=$2
  shift 2
  # shellcheck disable=SC2086
  $build_driver -O2 -g $NVPTX_FLAGS -no-pie "$here/$build_file" "$@" \
    -o "${build_file%.*}" || exit
}

# ends_with STATUS COMMAND...: COMMAND has STATUS.  Its output goes to `out'.
ends_with ()
{
  ends_status=$1
  shift
  "$@" > out 2>&1
  set -- $?
  sed 's/^/  /' out
  test "$1" = "$ends_status"
}
