#!/bin/sh
# Check that each folder of plugin/ includes only the layers below it.
# SPDX-License-Identifier: GPL-3.0-or-later

set -eu
cd "$(dirname "$0")/../plugin"

# A folder, and those that it rests on.  It may include all that they may.
layers='
core/base
core/graph	core/base
core/asm	core/base
core/solver	core/graph
core/lanes	core/solver
core/plan	core/graph
core/contract	core/graph
include
support		core/asm core/lanes core/plan core/contract
driver		support
collectives	driver include
analysis	collectives
diagnose	analysis
builtins	analysis
verify		diagnose
masks		builtins
protect		verify masks
optimize	protect
reconv.cc	optimize'

grep -rn '^#include "' core gcc | LAYERS=$layers awk -F '[:"]' '
  function layer_of(path, parts)
  {
    sub (/^gcc\//, "", path)
    split (path, parts, "/")
    return parts[1] == "core" ? "core/" parts[2] : parts[1]
  }
  BEGIN {
    rows = split (ENVIRON["LAYERS"], row, "\n")
    for (i = 1; i <= rows; i++)
      for (j = split (row[i], word, " "); j > 0; j--)
	{
	  known[word[1]] = may[word[1], word[1]] = 1
	  for (other in known)
	    if (may[word[j], other])
	      may[word[1], other] = 1
	}
  }
  # A name without a folder is one of the headers of GCC.
  $4 ~ /\// && $4 !~ /^diagnostics\// ? !may[layer_of($1), layer_of($4)] \
				      : $1 ~ /^core/ {
    print "plugin/" $1 ":" $2 ": error: " layer_of($1) " must not include " $4
    failed = 1
  }
  END { exit failed }'
