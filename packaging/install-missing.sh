#!/bin/sh
# Install those of the named Debian packages that are missing.
# SPDX-License-Identifier: GPL-3.0-or-later

set -eu
missing=
for package; do
  dpkg-query -W -f '${db:Status-Status}\n' "$package" 2> /dev/null \
    | grep -qx installed || missing="$missing $package"
done
test -n "$missing" || exit 0

echo "Installing$missing"
sudo=
test "$(id -u)" -eq 0 || sudo=sudo
# An unrelated repository that cannot be reached must not stop the install.
$sudo apt-get -qq update || :
$sudo env DEBIAN_FRONTEND=noninteractive \
  apt-get -qq install --no-install-recommends $missing
