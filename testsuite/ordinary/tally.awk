# Count the verdicts of judge.awk, and list the first seeds of each bad one.
# SPDX-License-Identifier: GPL-3.0-or-later

BEGIN { FS = "|" }

# Count the current seed in the row WHAT of the current flags.
function note(what,  row)
{
  row = $2 ": " what
  if (!(row in count))
    rows[row_count++] = row
  if (++count[row] <= 4 && what != "reconv right")
    seeds[row] = seeds[row] " " $1
}

{ note("reconv " $5) }

$3 && $3 != "right" { note("stock " $3) }

$3 == "right" && $5 == "right" {
  compared++
  logs += log($6 / $4)
  if ($6 > $4)
    note("reconv issues more than stock")
}

END {
  for (i = 0; i < row_count; i++)
    printf "%-62s %5d %s\n", rows[i], count[rows[i]], seeds[rows[i]] | "sort"
  close("sort")
  if (compared)
    printf "issued, over stock GCC's, as a geometric mean: %.3f\n",
	   exp(logs / compared)
}
