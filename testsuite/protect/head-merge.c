/* Head merging joins equal instructions at the starts of two arms.  */
/* { dg-do compile } */
/* { dg-options "-O2 -fno-gcse" } */

static inline unsigned
active (void)
{
  unsigned mask;
  __asm__ ("{//|\n activemask.b32 %0;}" : "=r" (mask));
  return mask;
}

void
k (int lane, unsigned *p, unsigned *q)
{
  if (lane & 1)
    *p = active ();
  else
    *q = active () * 3;
}

/* { dg-final { scan-assembler-times {\n\t//\n} 2 } } */
/* { dg-final { without-protection { scan-assembler-times {\n\t//\n} 1 } } } */
/* { dg-final { blames jump2|ce merged|moved } } */
