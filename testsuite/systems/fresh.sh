#!/bin/sh
# Try each way to get reconv on a Debian 12 that has nothing else.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Usage: fresh.sh ROOTS-DIR
# What is tried is the last commit, and the package in $BUILD.  A root in which
# something failed is kept.

set -eu
mkdir -p "$1"
roots=$(realpath "$1")
base=$roots/debian-12
root=$roots/debian-12-copy
mounted=$roots/debian-12-mnt

if ! test -d "$base"; then
  rm -rf "$base.new"
  debootstrap --variant=minbase --include=make,git bookworm "$base.new"
  # The package needs the very GCC that it was built for.
  rm "$base.new/etc/apt/sources.list"
  cp "$TOP/testsuite/systems/debian-12.sources" "$base.new/etc/apt/sources.list.d"
  mv "$base.new" "$base"
fi

rm -rf "$mounted"
mkdir "$mounted"
git clone -q --bare --no-local "$TOP" "$mounted/reconv.git"
cp "$BUILD"/reconv-gcc-12_*.deb "$TOP"/testsuite/driver/vote.c \
  "$TOP"/testsuite/driver/main.c "$TOP"/testsuite/systems/as-a-user.sh "$mounted"

passed=0
for way in package source; do
  rm -rf "$root"
  cp -a "$base" "$root"
  "$TOP/testsuite/systems/in-root.sh" "$root" "$mounted" sh as-a-user.sh $way \
    || break
  passed=$((passed + 1))
done
test $passed != 2 || rm -rf "$root" "$mounted"
echo "$passed passed, $((2 - passed)) failed"
test $passed = 2
