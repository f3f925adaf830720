/* The model tells a kernel that jump threading broke from a right one.  */
/* { dg-do link } */
/* { dg-variants "-fopenacc" "-fopenmp" "-fopenacc -g" } */
/* { dg-options "-O2 -fno-thread-jumps" } */

#pragma omp declare target
#pragma acc routine seq
__attribute__ ((noipa)) unsigned
k (int lane, int n, int *p)
{
  int v = n;
  if (lane == 0)
    v = p[64];
  unsigned m = 1;
  /* The host's assembler sees only a comment.  */
  __asm__ volatile ("{ //|\n .reg .pred q; setp.ne.u32 q,%1,0;"
		    " vote.ballot.b32 %0,q; }" : "+r" (m) : "r" (v));
  if (lane == 0)
    p[96] = m;
  return m;
}
#pragma omp end declare target

int
main (void)
{
  int p[256] = { 0 };
  unsigned out[32];
#pragma acc parallel loop vector vector_length (32) copy (p) copyout (out)
#pragma omp target simd map (p) map (from: out)
  for (int lane = 0; lane < 32; lane++)
    out[lane] = k (lane, 7, p);
  __builtin_printf ("lane 0: %x\n", out[0]);
  return out[0] != out[1];
}

/* { dg-final { model-right } } */
/* { dg-final { model-right -results 0xfffffffe } } */
/* { dg-final { model-right -memory {1 2} -results -1 } } */
/* { dg-final { model-right -n 0 -memory 1 -rules stack -results 1 } } */
/* { dg-final { model-wrong -results {$lane} } } */
/* { dg-final { model-run -rules {early stack} -output {lane 0: fffffffe} } } */
/* { dg-final { with-options -fthread-jumps { without-plugin { model-wrong; model-run-fails -rules early } } } } */
