/* Partial inlining would put the rest of the helper in a function of its own.  */
/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-optimized" } */

static inline __attribute__ ((always_inline)) unsigned
active (void)
{
  unsigned mask;
  __asm__ volatile ("{//|\n activemask.b32 %0;}" : "=r" (mask));
  return mask;
}

extern void work (int);

int
helper (int wanted)
{
  if (__builtin_expect (wanted, 0))
    for (int i = 0; i < wanted; i++)
      work (active ()), work (1), work (2), work (3), work (4), work (5);
  return 0;
}

int
k (int lane)
{
  return helper (lane) + helper (lane + 1);
}

/* { dg-final { scan-tree-dump-not {helper\.part} optimized } } */
/* { dg-final { without-protection { scan-tree-dump {helper\.part} optimized } } } */
