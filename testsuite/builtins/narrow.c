/* An operand that is half of a wider register gets one of its own.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -foffload-options=-misa=sm_80" } */

#include <reconv.h>

int
main (int argc, char **argv)
{
  int r[32];
  double a[32] = { -argc };
#pragma acc parallel loop vector vector_length(32) copyin(a) copyout(r)
  for (int i = 0; i < 32; i++)
    r[i] = reconv_reduce_add (__builtin_signbit (a[i]) != 0);
  return r[0] != 1;
}

/* { dg-final { scan-ptx {cvt\.u32\.u64\s+(%r\d+),[^;]*;[^;]*redux[^;]*, \1,} } } */
/* { dg-final { model-run } } */
