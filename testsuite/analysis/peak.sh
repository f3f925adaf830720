# How to run the analysis under peak.c.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

# cost SOURCE: print the microseconds that the analysis takes, and the bytes if
# WATCH_HEAP is set.  No other part of the plugin has run it before.
cost ()
{
  LD_PRELOAD=$BUILD/peak.so "$("$GCC" -print-prog-name=cc1)" -quiet -w -fgimple \
    -fplugin="$PLUGIN" -fplugin-arg-reconv-stats \
    -fplugin-arg-reconv-protect=off -fplugin-arg-reconv-verify=off \
    -fplugin-arg-reconv-warn=off -o /dev/null "$1"
}
