/* The vectorizer would version the loop around the one it works on.  */
/* { dg-do compile } */
/* { dg-options "-O3 -fdump-tree-vect" } */

static inline __attribute__ ((always_inline)) unsigned
active (void)
{
  unsigned mask;
  __asm__ volatile ("{//|\n activemask.b32 %0;}" : "=r" (mask));
  return mask;
}

void
k (int *a, int *b, unsigned *out, int rows, int n)
{
  for (int row = 0; row < rows; row++)
    {
      out[0] = active ();
      for (int i = 0; i < n; i++)
	a[i] += b[i];
    }
}

/* { dg-final { scan-tree-dump {vectorized 1 loops|vector\(4\)} vect } } */
/* { dg-final { scan-assembler-times {\n\t//\n} 1 } } */
