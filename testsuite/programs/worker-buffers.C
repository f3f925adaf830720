/* A worker's lanes share its arrays, however they write them.  */
/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O1" "-O2" } */

#include <reconv.h>
#include <array>
#define VEC _Pragma ("acc loop vector") for (int i = 0; i < 32; i++)
int main ()
{
  int r[4][4];
#pragma acc parallel loop gang worker copyout(r)
  for (int g = 0; g < 4; g++)
    {
      int tree[32], b[32], hist[4] = {};
      std::array<int, 32> a;
      VEC
	{
	  tree[i] = a[i] = *(b + i) = i;
#pragma acc atomic
	  hist[i & 3]++;
	  for (int d = 16; d; d /= 2)
	    {
	      reconv_sync ();
	      if (i < d)
		tree[i] += tree[i + d];
	    }
	}
      r[g][0] = tree[0], r[g][1] = a[31], r[g][2] = b[31], r[g][3] = hist[0];
    }
  return r[0][0] != 496 || r[0][1] != 31 || r[0][2] != 31 || r[0][3] != 8;
}

/* { dg-final { model-run } } */
/* { dg-final { without-protection { model-run-fails -rules early } } } */
