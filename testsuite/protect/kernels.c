/* A `kernels' region is still parallelized, also if it calls a const routine
   of another file.  */
/* { dg-do run } */
/* { dg-options "-O2 -fopenacc -fdump-tree-parloops1-details" } */

/* { dg-additional-sources other-file.c } */

#pragma acc routine seq
int ballot (int) __attribute__ ((const));

int table[1024];

int
main (void)
{
#pragma acc kernels copyout (table)
  for (int i = 0; i < 1024; i++)
    table[i] = ballot (i) != 0;
  return !table[5];
}

/* { dg-final { scan-output-file {SUCCESS: may be parallelized} *kernels.c.*.parloops1 } } */
