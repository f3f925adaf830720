/* Identical code folding, which spares offloaded code, makes the calls in the
   two arms equal.  The other call to `odd' is in what is left of `even'.  */
/* { dg-do compile } */
/* { dg-options "-O2 -fno-inline" } */

static inline __attribute__ ((always_inline)) unsigned
active (void)
{
  unsigned mask;
  __asm__ volatile ("{//|\n activemask.b32 %0;}" : "=r" (mask));
  return mask;
}

static unsigned
odd (void)
{
  return active ();
}

static unsigned
even (void)
{
  return active ();
}

unsigned (*table[]) (void) = { odd, even };

unsigned
k (int lane)
{
  return lane + (lane & 1 ? odd () : even ());
}

/* { dg-final { scan-assembler-times {(?:call|jmp)\todd} 3 } } */
/* { dg-final { without-protection { scan-assembler-times {call\todd} 1 } } } */
/* { dg-final { blames pre merged } } */
