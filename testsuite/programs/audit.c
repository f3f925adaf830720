/* `audit' passes a program whose assumptions hold, and stops one at the line of
   an assumption that does not.  */
/* { dg-do link } */
/* { dg-options "-fplugin-arg-reconv-audit" } */
/* { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-O2 -g -fopenmp" } */

#include "check.h"

#ifndef ODD
#define ODD 64
#endif

int
main (void)
{
  double a[64], r[64];
  for (int i = 0; i < 64; i++)
    a[i] = i / 32 + (i == ODD);
  WARP (a, r)
  for (int i = 0; i < 64; i++)
    {
      r[i] = 0;
      if (i % 3)
	r[i] = 1;
      r[i] += reconv_assume_uniform (a[i]);
    }
  EXPECT (r + 32, 1 + ((i + 32) % 3 > 0));
  return wrong != 0;
}

/* { dg-final { model-run } } */
/* { dg-final { with-options -DODD=40 { model-run-stops {audit\.c:25: reconv audit} } } } */
