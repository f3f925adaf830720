# Compare each kernel's outcomes with its serial result; see fuzz.sh.  Print
# "SEED|FLAGS|VERDICT|ISSUED|VERDICT|ISSUED", for stock GCC and for the plugin.
# Fail if the plugin has a wrong outcome that stock GCC does not have.
# SPDX-License-Identifier: GPL-3.0-or-later

BEGIN {
  OFS = "|"
  split("independent early stack", rules, " ")
}

$1 == "serial" { seeds[count++] = $3 }

$1 == "stock" { with_stock[$3] = 1 }

$4 == "issued" {
  issued[$1, $2, $3] = $5
  next
}

{
  key = $1 SUBSEP $2 SUBSEP $3
  sub(/^[^ ]+ [^ ]+ [^ ]+ /, "")
  outcome[key] = $0
}

# Return the verdict on the build NAME of the kernel SEED.
function verdict(name, seed,  i, got, wrong, as_stock)
{
  as_stock = name == "reconv"
  if (outcome[name, "compiler", seed])
    return "not built" (as_stock && outcome["stock", "compiler", seed] \
			? ", as stock" : "")
  for (i = 1; i <= 3; i++)
    {
      got = outcome[name, rules[i], seed]
      if (got == outcome["serial", "-", seed])
	continue
      wrong = wrong " " rules[i]
      as_stock = as_stock && got && got == outcome["stock", rules[i], seed]
    }
  return wrong ? "wrong under" wrong (as_stock ? ", as stock" : "") : "right"
}

END {
  for (i = 0; i < count; i++)
    {
      seed = seeds[i]
      ours = verdict("reconv", seed)
      failed += ours !~ /^right|as stock$/
      print seed, flags, (seed in with_stock) ? verdict("stock", seed) : "",
	    issued["stock", rules[1], seed], ours, issued["reconv", rules[1], seed]
    }
  exit failed > 0
}
