#!/bin/sh
# Run a command in a Debian root, in a folder of this system mounted on /mnt.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Usage: in-root.sh ROOT FOLDER COMMAND...
# The mounts are private to the command, so the root is always safe to delete.

exec unshare --mount sh -euc '
  root=$1 folder=$2
  shift 2
  mount --bind "$folder" "$root/mnt"
  mount -t proc proc "$root/proc"
  exec chroot "$root" env -C /mnt -u MAKEFLAGS -u MAKELEVEL LC_ALL=C \
    PATH=/usr/sbin:/usr/bin "$@"' sh "$@"
