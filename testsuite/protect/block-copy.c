/* Block reordering copies a small join into the arms before it.  */
/* { dg-do compile } */
/* { dg-options "-O2 --param=max-grow-copy-bb-insns=100" } */

unsigned
k (int lane, int *p)
{
  if (lane & 1)
    p[lane] = 1;
  else
    p[lane + 8] += 2;
  __asm__ volatile ("{//|\n bar.sync 0;}" ::);
  return 0;
}

/* { dg-final { scan-assembler-times {\n\t//\n} 1 } } */
/* { dg-final { blames bbro cloned } } */
/* { dg-final { needs-mechanism anchors } } */
