/* All lanes get the same NaN from a sum of several.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "../programs/check.h"

int
main (void)
{
  double x[32];
  int signs[32], own[32];
  for (int j = 0; j < 32; j++)
    x[j] = j & 1 ? __builtin_nan ("") : -__builtin_nan ("");
  REGION (x, signs, own)
  {
    double sum = 0;
#pragma acc loop vector reduction (+ : sum)
    for (int j = 0; j < 32; j++)
      sum += x[j];
    int sign = __builtin_signbit (sum) != 0;
    LANES
    for (int j = 0; j < 32; j++)
      {
	signs[j] = sign;
	own[j] = __builtin_signbit (reconv_reduce_add (x[j])) != 0;
      }
  }
  EXPECT (signs, signs[0]);
  EXPECT (own, own[0]);
  return wrong;
}

/* { dg-final { model-run } } */
