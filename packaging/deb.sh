#!/bin/sh
# Make a Debian package of the build for one GCC.  Run by `make deb'.
# SPDX-License-Identifier: GPL-3.0-or-later

set -eu
umask 022
major=${GCC_VERSION%%.*}
gcc=gcc-$major
name=reconv-$gcc
if ! dpkg-query -S "$(realpath "$(command -v "$GCC")")" > /dev/null; then
  echo "error: '$GCC' is not from a Debian package; use 'make install'" >&2
  exit 1
fi
gcc_version=$(dpkg-query -W -f '${Version}' "$gcc")
root=$BUILD/deb/debian/$name
doc=$root/usr/share/doc/$name
man=$root/usr/share/man/man7

rm -rf "$BUILD/deb"
DESTDIR=$root PREFIX=/usr packaging/install.sh install
home=$(realpath "$root/usr/lib/reconv/$GCC_VERSION")
set -- "$home/reconv.so" "$home/reconv-run" "$home/sim/libcuda.so.1"
strip --strip-unneeded "$@"
gzip -9n "$man/$name.7"
if test "$DEFAULT" = yes; then
  rm "$man/reconv.7"
  ln -s "$name.7.gz" "$man/reconv.7.gz"
fi
mv "$doc/CHANGELOG.md" "$doc/changelog"
gzip -9n "$doc/changelog"
cp packaging/copyright "$doc"

mkdir "$root/DEBIAN"
touch "$BUILD/deb/debian/control"
libraries=$(cd "$BUILD/deb" && dpkg-shlibdeps -O --warnings=0 "$@")
cat > "$root/DEBIAN/control" <<EOT
Package: $name
Version: $VERSION+gcc$(echo "$gcc_version" | tr - .)
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-reconv} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$root" | cut -f 1)
Depends: $gcc (= $gcc_version), ${libraries#*=}
Recommends: $gcc-offload-nvptx | $gcc-offload-amdgcn
Provides: reconv
Section: devel
Priority: optional
Description: GCC plugin that makes warp-collective GPU code safe to optimize
 With -fplugin=reconv, GCC $major keeps together the lanes that execute a vote,
 shuffle or barrier in OpenACC and OpenMP offloaded code, and checks that it
 did. The plugin also provides warp builtins for C, C++ and Fortran.
 reconv-run runs offloading programs on a software GPU.
EOT
dpkg-deb --root-owner-group --build "$root" "$BUILD"
