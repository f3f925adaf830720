# Print an OpenACC program of the given shape and size.
# SPDX-License-Identifier: GPL-3.0-or-later
#
#   dense        SIZE functions, each with votes in branches and a loop
#   shuffles     the same with shuffles, which the warnings run sample warps on
#   butterflies  SIZE functions, each with sums over the warp and a test of one
#   tiles        SIZE functions, each with right shuffles in branches and a loop
#   fortran      the first in Fortran, to link with `vote'
#   vote         only the vote
#   collectives  one function with SIZE votes, and a branch after every tenth
#   guarded      one function with SIZE votes, each in a divergent branch
#   chain        SIZE functions, each calling the one before
#
# The votes are asm, so that stock GCC can build the programs too.

function routine(head)
{
  print "#pragma acc routine seq\n" head
}

function vote(linkage)
{
  routine(linkage " int vote (int v)")
  print "{\n  if (__builtin_acc_on_device (5))"
  if (shape ~ /^(shuffles|tiles)$/)
    print "    __asm__ volatile (\"shfl.bfly.b32 %0, %0, 1, 31;\""
  else
    {
      print "    __asm__ volatile (\"{ .reg .pred p; setp.ne.u32 p, %0, 0;\""
      print "      \" vote.ballot.b32 %0, p; }\""
    }
  print "      : \"+r\" (v));\n  return v;\n}"
}

function start(i)
{
  routine("__attribute__ ((noinline)) int f" i " (int lane, int n, int *p)")
  print "{\n  int x = p[lane];"
}

# A statement with a vote that stock GCC would like to thread through.
function guarded_vote(i)
{
  print "  if (lane < " i % 31 + 1 ") x += p[" i % 64 "];"
  print "  x ^= vote (x > " i ");"
  print "  if (lane < " i % 31 + 1 ") p[lane + 32] = x;"
}

function dense(i)
{
  start(i)
  guarded_vote(i)
  print "  for (int j = 0; j < n; j++)\n    {"
  print "      if (p[j] & lane) x += vote (x & j); else x -= p[j + " i % 9 "];"
  print "      if (vote (x < " i ") == 0) break;\n    }"
  print "  if (n > " i % 13 ") x += vote (x & 4);\n  return x;\n}"
}

# Sum X over the warp.
function butterfly()
{
  print "  for (int d = 16, y; d; d /= 2, x += y)"
  print "    if (y = 0, __builtin_acc_on_device (5))"
  print "      __asm__ volatile (\"shfl.bfly.b32 %0, %1, %2, 31;\""
  print "        : \"=r\" (y) : \"r\" (x), \"r\" (d));"
}

function butterflies(i)
{
  start(i)
  print "  for (int j = lane; j < n; j += 32) x += p[j] * " i ";"
  butterfly()
  print "  if (x < " i ") return 0;\n  x = p[lane + 32] / x;"
  butterfly()
  print "  return x;\n}"
}

# Lanes come and go in pairs, so no sample warp finds a fault.
function tiles(i)
{
  start(i)
  print "  if (lane < " 2 * (i % 15 + 1) ") x ^= vote (x > " i ");"
  print "  for (int j = 0; j < p[lane / 8]; j++)\n    {"
  print "      if (p[j] & lane / 2) x += vote (x & j); else x -= p[j + " i % 9 "];"
  print "      x ^= vote (x < " i ");\n    }"
  print "  if (lane / 4 < n) x += vote (x & 4);\n  return x;\n}"
}

function c_main(first, last,    i)
{
  print "int main (int argc, char **argv)\n{\n  int p[128] = { 0 };"
  print "#pragma acc parallel loop vector vector_length (32) copy (p)"
  print "  for (int lane = 0; lane < 32; lane++)\n    {"
  for (i = first; i <= last; i++)
    print "      p[lane] += f" i " (lane, argc, p);"
  print "    }\n  return 0;\n}"
}

function fortran_dense(i)
{
  print "integer function f" i " (lane, n, p) result (x)\n!$acc routine seq"
  print "integer, value :: lane, n\ninteger :: p(0:127), j\nx = p(lane)"
  print "if (lane < " i % 31 + 1 ") x = x + p(" i % 64 ")"
  print "x = ieor (x, vote (x - " i "))"
  print "if (lane < " i % 31 + 1 ") p(lane + 32) = x\ndo j = 0, n - 1"
  print "if (iand (p(j), lane) /= 0) then\nx = x + vote (iand (x, j))\nelse"
  print "x = x - p(j + " i % 9 ")\nend if\nif (vote (x - " i ") == 0) exit"
  print "end do\nif (n > " i % 13 ") x = x + vote (iand (x, 4))\nend function"
}

function fortran(    i)
{
  print "module m\ninterface\ninteger function vote (v) bind (C)"
  print "!$acc routine seq\ninteger, value :: v\nend function\nend interface"
  print "contains"
  for (i = 1; i <= size; i++)
    fortran_dense(i)
  print "end module\nuse m\ninteger :: p(0:127) = 0, lane, n"
  print "n = command_argument_count ()"
  print "!$acc parallel loop vector vector_length (32) copy (p)\ndo lane = 0, 31"
  for (i = 1; i <= size; i++)
    print "p(lane) = p(lane) + f" i " (lane, n, p)"
  print "end do\nend"
}

BEGIN {
  if (shape == "fortran")
    fortran()
  else
    vote(shape == "vote" ? "" : "static inline __attribute__ ((always_inline))")

  if (shape ~ /^(dense|shuffles|butterflies|tiles)$/)
    {
      for (i = 1; i <= size; i++)
	if (shape == "butterflies")
	  butterflies(i)
	else if (shape == "tiles")
	  tiles(i)
	else
	  dense(i)
      c_main(1, size)
    }
  else if (shape == "collectives")
    {
      start(1)
      for (i = 1; i <= size; i++)
	{
	  print "  x ^= vote (x > " i ");"
	  if (i % 10 == 0)
	    print "  if (x & lane) x += vote (x * n);"
	}
      print "  return x;\n}"
      c_main(1, 1)
    }
  else if (shape == "guarded")
    {
      start(1)
      for (i = 1; i <= size; i++)
	print "  if (p[" i % 64 "] > lane" (i % 4 ? "" : " || p[lane] == " i) \
	  ") x += vote (x & " i ");"
      print "  return x;\n}"
      c_main(1, 1)
    }
  else if (shape == "chain")
    {
      for (i = 1; i <= size; i++)
	{
	  start(i)
	  print "  if (lane < 9) x += p[" i % 64 "];"
	  print "  x += " (i == 1 ? "vote (x);" : "f" i - 1 " (lane, n, p);")
	  print "  if (lane < 9) p[lane] = x;\n  return x;\n}"
	}
      c_main(size, size)
    }
}
