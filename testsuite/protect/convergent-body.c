/* A convergent function stays a collective although its body does nothing.  */
/* { dg-do compile } */
/* { dg-options "-O2" } */

static __attribute__ ((convergent, noinline)) int
stand_in (int value)
{
  return value + 1;
}

int
k (int lane, int n)
{
  int all = stand_in (n);
  return lane < 8 ? all * stand_in (n) : all;
}

/* { dg-final { scan-assembler-times {call\tstand_in} 2 } } */
/* { dg-final { without-protection { scan-assembler-not {call\tstand_in.*call\tstand_in} } } } */
