/* The loop of a directive stays apart from a loop that starts its body.  */
/* { dg-do link } */
/* { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-O2 -fopenmp" } */

#include "check.h"

#define CASE(LOOP)							\
  for (int i = 0; i < 32; i++)						\
    c[i] = i % 4;							\
  WARP (r, c)								\
  for (int i = 0; i < 64; i++)						\
    {									\
      LOOP;								\
      r[i] = reconv_ballot (1);						\
    }									\
  EXPECT (r, ~0U);							\
  EXPECT (r + 32, ~0U)

int
main (void)
{
  unsigned r[64];
  int c[32];
  CASE (while (c[i % 32]-- > 0));
  CASE (while (c[reconv_lane_id ()]-- > 0));
  CASE (do c[i % 32]--; while (c[i % 32] > 0));
  return wrong != 0;
}

/* { dg-final { model-run } } */
/* { dg-final { with-options {-O2 -fno-openmp -fopenacc} { without-protection { model-run-fails -rules early } } } } */
