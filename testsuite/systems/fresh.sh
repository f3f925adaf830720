#!/bin/sh
# Try each way to get reconv on a Debian that has nothing else.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Usage: fresh.sh BARE-ROOT PACKAGE, in the top folder.
# What is tried is the package and the last commit, each in a copy of the root.
# A copy in which something failed is kept.

set -eu
base=$(realpath "$1")
root=$base-copy
mounted=$base-mnt

rm -rf "$mounted"
mkdir "$mounted"
git clone -q --bare --no-local . "$mounted/reconv.git"
cp "$2" testsuite/driver/vote.c testsuite/driver/main.c \
  testsuite/systems/as-a-user.sh "$mounted"

passed=0
for way in package source; do
  rm -rf "$root"
  cp -a "$base" "$root"
  testsuite/systems/in-root.sh "$root" "$mounted" sh as-a-user.sh $way || break
  passed=$((passed + 1))
done
test $passed != 2 || rm -rf "$root" "$mounted"
echo "$passed passed, $((2 - passed)) failed"
test $passed = 2
