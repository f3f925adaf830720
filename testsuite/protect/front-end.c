/* The front end folds equal calls to const and pure functions.  */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-reconv-collective=named" } */

int ballot (int) __attribute__ ((convergent, const));
int named (int) __attribute__ ((pure));

int
k (int lane, int n)
{
  return lane & 1 ? ballot (n) : ballot (n);
}

int
k2 (int lane, int n)
{
  return lane & 1 ? named (n) : named (n);
}

/* { dg-final { scan-assembler-times {(?:call|jmp)\t(?:ballot|named)} 4 } } */
/* { dg-final { without-protection { scan-assembler-times {(?:call|jmp)\t(?:ballot|named)} 2 } } } */
