# Print the figures of the ordinary programs, and the geometric means of their
# ratios.  A line of the input has a program, its shape, three figures of stock
# GCC and three of the plugin.
# SPDX-License-Identifier: GPL-3.0-or-later

# Count the current line in the mean of GROUP.  A figure of 0 counts as 1.
function add(group,  i)
{
  members[group]++
  for (i = 3; i <= 5; i++)
    logs[group, i] += log(($(i + 3) ? $(i + 3) : 1) / ($i ? $i : 1))
}

function print_mean(group,  i)
{
  if (!members[group])
    return
  printf "%-32s", "mean of " members[group] " " group
  for (i = 3; i <= columns; i++)
    printf " %22.3f", exp(logs[group, i] / members[group])
  print ""
}

NR == 1 {
  columns = $5 ? 5 : 4
  split("issued,cross-lane,registers", title, ",")
  printf "%-32s", ""
  for (i = 3; i <= columns; i++)
    printf " %22s", title[i - 2]
  printf "\n%-32s", ""
  for (i = 3; i <= columns; i++)
    printf " %7s %7s %6s", "stock", "reconv", "ratio"
  print ""
}

{
  printf "%-25s %-6s", $1, $2
  for (i = 3; i <= columns; i++)
    printf " %7d %7d %6s", $i, $(i + 3), $i ? sprintf("%.3f", $(i + 3) / $i) : "-"
  print ""
  add("programs")
  add($2)
  if ($1 ~ /^held-out/)
    {
      add("held out")
      add("held out, " $2)
    }
}

END {
  print ""
  print_mean("programs")
  print_mean("nested")
  print_mean("held out")
  print_mean("held out, nested")
}
