#!/bin/sh
# Build count.c without and with the plugin, and show its PTX and its results.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# usage: demo.sh FOLDER, in the environment of a test.

set -eu
source=$TOP/testsuite/demo/count.c

case " $OFFLOAD " in
  *' nvptx-none '*) ;;
  *)
    cat >&2 <<END
error: the demo needs an nvptx offload compiler, and '$GCC' has none.
Choose a GCC that has one.  Each of Debian's does, as in
  make deps demo GCC=gcc-16    # Debian 14
  make deps demo GCC=gcc-12    # Debian 12
END
    exit 1
    ;;
esac

# show NAME OPTION...: build and run the program; succeed if it is right.
show ()
{
  name=$1
  shift
  # shellcheck disable=SC2086
  $GCC -O2 -fopenacc $NVPTX_FLAGS -no-pie -save-temps "$@" "$source" -o "$name" \
    || exit
  ptx=$name.xnvptx-none.mkoffload.s
  echo "  Labels, branches and votes in the PTX:"
  awk '/forked/ { text = "" } /joining/ { exit } { text = text $0 "\n" }
       END { printf "%s", text }' "$ptx" | grep -E '^[$]L|bra|vote' \
    | sed 's/.*\(vote[^;]*;\).*/\t\1/' | tr -s '\t ' ' ' \
    | sed 's/^ /    /; s/^/    /'
  printf '  Each lane'\''s count, under reconv-run --rule=early:\n    '
  "$BUILD/reconv-run" --rule=early "./$name"
}

mkdir -p "$1"
cd "$1"
echo "testsuite/demo/count.c, where 22 of a warp's 32 lanes have a positive value:"
echo
sed -n '/int value =/,/counts\[lane\] =/p' "$source" | expand

printf '\ngcc -O2 -fopenacc\n'
if show stock; then
  echo "  Right: this GCC happens to leave the vote alone."
else
  echo "  WRONG: the vote was copied, and lane 0 votes alone."
fi

printf '\ngcc -O2 -fopenacc -fplugin=reconv.so\n'
show protected -fplugin="$PLUGIN"
echo "  Right: the warp votes together."
