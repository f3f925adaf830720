/* Block reordering copies a small join into the arms before it.  */
/* { dg-do compile } */
/* { dg-options "-O2 -fno-optimize-sibling-calls" } */

void barrier (void) __attribute__ ((convergent));

unsigned
k (int lane, int *p)
{
  if (lane & 1)
    p[lane] = 1;
  else
    p[lane + 8] += 2;
  barrier ();
  return 0;
}

/* { dg-final { scan-assembler-times {call\tbarrier} 1 } } */
/* { dg-final { blames bbro cloned } } */
/* { dg-final { needs-mechanism anchors } } */
