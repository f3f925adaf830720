/* Whole code pays nothing, and a branch costs one vote, which is reported.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -foffload-options=-fopt-info-optimized" } */
/* { dg-prune-output "optimized: " } */

#include "../programs/check.h"

DEVICE NOINLINE static int whole (int x) { return reconv_shuffle_xor (x, 1); }

int
main (int argc, char **argv)
{
  int r[32] = { 0 };
  WARP (r)
  for (int i = 0; i < 32; i++)
    {
      if (r[i] > 3)
	r[i] = argc;
      int x = whole (i);
      if (r[i] < x) /* One vote serves both arms.  */
	r[i] = reconv_broadcast (x) + reconv_broadcast (i);
      else
	r[i] = reconv_broadcast (i + 1);
    }
  EXPECT (r, i == 1 ? 2 : 1);
  return wrong;
}

/* { dg-final { model-run } } */
/* { dg-final { scan-ptx-times {vote\.sync\.ballot\.b32 %r\d+, !?%r\d+,} 1 } } */
/* { dg-final { scan-ptx-not {__reconv_masks} } } */
/* { dg-final { scan-compiler-output-times {cost.c:20:\d+: optimized: placed a vote} 1 } } */
