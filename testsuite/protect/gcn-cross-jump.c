/* Cross-jumping merges the barriers at the ends of two arms.  */
/* { dg-do link } */
/* { dg-options "-Os -fplugin-arg-reconv-warn=off -fopenacc -foffload=amdgcn-amdhsa" } */

#define BARRIER \
  if (__builtin_acc_on_device (8)) __asm__ volatile ("s_barrier")

#pragma acc routine seq
__attribute__ ((noipa)) void
k (int worker, int *p)
{
  if (worker & 1)
    {
      p[worker] = 1;
      BARRIER;
    }
  else
    {
      p[worker + 8] += 2;
      BARRIER;
    }
}

int
main (void)
{
  int shared[64] = { 0 };
#pragma acc parallel loop worker num_workers (4) copy (shared)
  for (int worker = 0; worker < 4; worker++)
    k (worker, shared);
}

/* { dg-final { scan-amdgcn {\nk:.*s_barrier.*s_barrier.*\.size\tk,} } } */
/* { dg-final { blames jump2 merged } } */
/* { dg-final { needs-mechanism gates } } */
