/* Calls that the front end would have folded away need no definition.  */
/* { dg-do link } */
/* { dg-variants "-O0 -fopenacc" "-O0 -fopenmp" "-O2 -fopenacc" } */

#include "check.h"

DEVICE int nowhere (int) __attribute__ ((const));

int
main (int argc, char **argv)
{
  int r[32];
  WARP (r)
  for (int i = 0; i < 32; i++)
    {
      r[i] = i;
      r[i] += nowhere (i + 1) - nowhere (i + 1) + 0 * nowhere (r[i]);
      r[i] += nowhere (r[i]) == nowhere (r[i]);
      r[i] += nowhere (argc) ^ nowhere (argc);
    }
  EXPECT (r, i + 1);
  return wrong + (nowhere (argc) - nowhere (argc));
}

/* { dg-final { model-run } } */
