/* The plugin's own fence before a simd loop is no lock, which would make the
   last analysis find divergent what the others found uniform.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenmp -fplugin-arg-reconv-dump=verify" } */

#include <reconv.h>

int
main (int argc, char **argv)
{
  int p[33] = { 0 };
#pragma omp target simd map(p)
  for (int i = 0; i < 32; i++)
    if (p[32] > 3)
      p[i] = reconv_ballot (p[i]);
}

/* { dg-final { scan-offload-tree-dump {Collective \d+: \S+ in bb \d+, line 15} reconv_verify } } */
/* { dg-final { scan-offload-tree-dump-not {Divergent branch in bb \d+, line 14} reconv_verify } } */
