# Sum the lines "ROW|BASE|VALUE" by row, and print each row with its ratio.
# SPDX-License-Identifier: GPL-3.0-or-later

BEGIN { FS = "|" }

{
  if (!($1 in inputs))
    row[rows++] = $1
  inputs[$1]++
  base[$1] += $2
  value[$1] += $3
}

END {
  printf "\n%-52s %6s %10s %10s %7s\n", "", "inputs", "base", "reconv", "ratio"
  for (i = 0; i < rows; i++)
    {
      r = row[i]
      ratio = base[r] > 0 ? sprintf ("%.4f", value[r] / base[r]) : "-"
      printf "%-52s %6d %10.6g %10.6g %7s\n", r, inputs[r], base[r], value[r],
	     ratio
    }
}
