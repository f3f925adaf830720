/* A collective asm goto is neither deleted nor hoisted, even if it is plain.  */
/* { dg-do compile } */
/* { dg-options "-O2" } */

int
unused (void)
{
  int result;
  __asm__ goto ("{//|\n vote.all.pred p, q; @p bra %l1;}" : "=r" (result) : : : all);
  return 1;
all:
  return 2;
}

__attribute__ ((reconv_kernel)) int
invariant (int n, int *p)
{
  int result, sum = 0;
  for (int i = 0; i < n; i++)
    {
      __asm__ goto ("{//|\n vote.all.pred p, q; @p bra %l1;}" : "=r" (result) : : : all);
      sum += p[result];
    all:
      sum ^= i;
    }
  return sum;
}

/* { dg-final { scan-assembler-times {\n\t//\n} 2 } } */
