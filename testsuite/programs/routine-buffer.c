/* Each worker has its own copy of a vector routine's array.  */
/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O0" "-O2" } */

#define VEC(...) _Pragma (#__VA_ARGS__) for (int i = 0; i < 32; i++)
#pragma acc routine vector
__attribute__ ((noinline)) int
total (int g)
{
  int b[32];
  int s = 0;
  VEC (acc loop vector) b[i] = g;
  VEC (acc loop vector reduction (+:s)) s += b[31 - i];
  return s;
}
int main (void)
{
  int r[32];
#pragma acc parallel loop gang worker copyout(r)
  for (int g = 0; g < 32; g++)
    r[g] = total (g);
  return r[0] != 0 || r[1] != 32 || r[2] != 64;
}

/* { dg-final { model-run } } */
/* { dg-final { without-protection { model-run-fails -rules early } } } */
