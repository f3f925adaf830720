/* A computed goto and an asm goto, which nothing can redirect, beside a join
   that needs protection.  */
/* { dg-do compile } */
/* { dg-options "-O2" } */

void collective (void) __attribute__ ((convergent));

void
k (int lane, int *p)
{
  static void *const ways[] = { &&odd, &&even };
  goto *ways[lane & 1];
odd:
  __asm__ goto ("" : : : : even);
  p[0]++;
even:
  if (lane == 0)
    p[1]++;
  collective ();
  if (lane == 0)
    p[2]++;
}

/* { dg-final { scan-assembler-times {\tcollective} 1 } } */
/* { dg-final { without-protection { scan-assembler-times {\tcollective} 2 } } } */
