#!/bin/sh
# Install or uninstall the build for one GCC.  Run by `make install'.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Each version of GCC has its own files under $PREFIX, where the loader does not
# find the simulator's libcuda.so.1 by itself.  Links to the plugin go where
# that GCC and the loader look for it, whatever the prefix.

set -eu
umask 022
DESTDIR=${DESTDIR:-}
major=${GCC_VERSION%%.*}
name=reconv-gcc-$major
bin=$DESTDIR$PREFIX/bin
home=$DESTDIR$PREFIX/lib/reconv/$GCC_VERSION
man=$DESTDIR$PREFIX/share/man/man7
doc=$DESTDIR$PREFIX/share/doc/$name

# for_each_link COMMAND: run COMMAND FILE LINK for each link.
for_each_link ()
{
  "$1" "$home/reconv.so" "$DESTDIR$PLUGIN_DIR/reconv.so"
  "$1" "$home/reconv-run" "$bin/reconv-run-$major"
  if test "$DEFAULT" = yes; then
    "$1" "$home/reconv-run" "$bin/reconv-run"
    "$1" "$home/reconv.so" "$DESTDIR$LOADER_DIR/reconv.so"
    "$1" "$man/$name.7" "$man/reconv.7"
    for file in reconv.h reconv-generic.h reconv-templates.h \
      reconv-builtins.def; do
      "$1" "$home/include/$file" "$DESTDIR$PREFIX/include/$file"
    done
  fi
}

# A user who may not write to the system's folders can still use the plugin.
make_link ()
{
  mkdir -p "${2%/*}" && ln -sfnr "$1" "$2" \
    || echo "warning: without the link $2, use -fplugin=$home/reconv.so" >&2
}

# Leave a link that belongs to another installation.
remove_link ()
{
  test "$(realpath -m "$2")" != "$(realpath -m "$1")" || rm -f "$2"
}

case $1 in
  install)
    install -d "$home/include" "$home/sim" "$man" "$doc/docs/internals"
    install -m 644 "$BUILD/reconv.so" "$home"
    install -m 755 "$BUILD/reconv-run" "$home"
    install -m 644 "$BUILD/sim/libcuda.so.1" "$home/sim"
    install -m 644 "$BUILD"/include/* "$home/include"
    install -m 644 README.md CHANGELOG.md "$doc"
    install -m 644 docs/*.md docs/*.svg "$doc/docs"
    install -m 644 docs/internals/*.md "$doc/docs/internals"
    sed "s/@VERSION@/$VERSION/" docs/reconv.7 > "$man/$name.7"
    for_each_link make_link
    ;;
  uninstall)
    for_each_link remove_link
    rm -rf "$home" "$doc" "$man/$name.7"
    rmdir "${home%/*}" 2> /dev/null || :
    ;;
esac
