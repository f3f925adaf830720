/* GCC can crash on an array in amdgcn's shared memory, which has no lanes to
   serve.  */
/* { dg-do link } */
/* { dg-require-effective-target offload_amdgcn } */
/* { dg-options "-O2 -fopenacc -foffload=amdgcn-amdhsa" } */

#include <reconv.h>
int main (int argc, char **argv)
{
  int r[32];
#pragma acc parallel num_gangs(1) vector_length(32) copyout(r)
  {
    int a[2] = { 0, 0 };
#pragma acc loop vector
    for (int i = 0; i < 32; i++)
      {
	if (i == argc) a[0] = 4;
	if (i == argc + 1) a[1] = 5;
	reconv_sync ();
	r[i] = a[0] + a[1];
      }
  }
  return r[31] != 9;
}

/* { dg-final { scan-amdgcn-not {ds_write} } } */
