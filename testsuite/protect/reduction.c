/* Tail duplication copies the shuffles of GCC's own reduction.  */
/* { dg-do run } */
/* { dg-options "-O2 -fopenacc -ftracer" } */

int
main (int argc, char **argv)
{
  _Complex float factors[64], product = 1;
  for (int i = 0; i < 64; i++)
    factors[i] = i % 32 ? argc : 2;
#pragma acc parallel loop vector vector_length (32) copyin (factors) reduction (*: product)
  for (int i = 0; i < 64; i++)
    product *= factors[i];
  return product != 4;
}

/* { dg-final { scan-ptx-times {shfl(?:\.sync)?\.down} 10 } } */
/* { dg-final { blames tracer cloned } } */
