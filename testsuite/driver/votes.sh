# Build vote.c into objects, link them, and count the votes in the PTX.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh disable=SC2034

# shellcheck source=testsuite/lib/scenario.sh
. "$TOP/testsuite/lib/scenario.sh"
needs_offload nvptx-none
plugin=-fplugin=$PLUGIN
arg=-fplugin-arg-reconv

# compile NAME OPTION...: make NAME.o.
compile ()
{
  name=$1
  shift
  rm -f "$name.o"
  "$GCC" -O2 -fopenacc $NVPTX_FLAGS "-DNAME=$name" "$@" -c "$here/vote.c" \
    -o "$name.o"
}

# link INPUT...: make `program', and keep its PTX.
link ()
{
  rm -f program program.*
  "$GCC" -O2 -fopenacc $NVPTX_FLAGS -no-pie -save-temps "$here/main.c" "$@" \
    -o program
}

# has_votes FIRST SECOND INPUT...: the inputs link in silence and run, and the
# PTX has so many copies of the votes of `first' and `second'.
has_votes ()
{
  first=$1 second=$2
  shift 2
  quietly link "$@" && ./program \
    && occurs "$first" 'vote of first' program.*mkoffload*.s \
    && occurs "$second" 'vote of second' program.*mkoffload*.s
}
