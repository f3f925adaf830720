/* A loop's temporary stays each lane's, whatever other loops do with it.  */
/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O0" "-O2" } */

#include <reconv.h>
int main (int argc, char **argv)
{
  int r[32], s[4], x;
#pragma acc parallel loop gang private(x) copyout(s)
  for (int g = 0; g < 4; g++)
    {
      x = 0;
#pragma acc loop vector
      for (int i = 0; i < 32; i++)
	if (i == argc)
	  x = g;
      s[g] = x;
    }
#pragma acc parallel loop gang vector copyout(r)
  for (int i = 0; i < 32; i++)
    {
      x = i;
      reconv_sync ();
      r[i] = x;
    }
  return r[0] != 0;
}

/* { dg-final { model-run } } */
