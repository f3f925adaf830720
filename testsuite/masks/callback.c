/* A function that the library calls back takes no other's mask away.  */
/* { dg-do link } */
/* { dg-variants "-O1 -fopenmp" "-O2 -fopenmp" } */

#include "../programs/check.h"
#include <stdlib.h>

static int
compare (const void *a, const void *b)
{
  return reconv_any (1) * (*(const int *) a - *(const int *) b);
}

NOINLINE static int peers (const float *a, const float *b) { return reconv_active_mask (); }

int
main (void)
{
  unsigned masks[32];
  WARP (masks)
  for (int i = 0; i < 32; i++)
    {
      int pair[2] = { i, 3 };
      qsort (pair, 2, sizeof *pair, compare);
      int (*volatile f) (const float *, const float *) = peers;
      masks[i] = (i & 1 ? peers (0, 0) : f (0, 0)) + pair[0];
    }
  EXPECT (masks, (0x55555555u << i % 2) + (i < 3 ? i : 3));
  return wrong;
}

/* { dg-final { model-run } } */
