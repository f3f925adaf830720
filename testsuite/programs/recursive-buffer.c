/* The activations of a routine would have one copy of what lanes share.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */
/* { dg-prune-output "mkoffload|lto-wrapper|collect2|compilation terminated" } */

#pragma acc routine vector
__attribute__ ((noinline)) static void
reverse (int *r, int depth)
{
  int b[32]; /* { dg-error "which a recursive routine cannot keep" } */
#pragma acc loop vector
  for (int i = 0; i < 32; i++)
    b[i] = i + depth;
  if (depth)
    reverse (r, depth - 1);
#pragma acc loop vector
  for (int i = 0; i < 32; i++)
    r[i] = b[31 - i];
}

int
main (int argc, char **argv)
{
  int r[32];
#pragma acc parallel num_gangs(1) copyout(r)
  reverse (r, argc);
  return r[0];
}
