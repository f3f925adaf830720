/* The shuffles of a reduction have an invariant operand.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -w" } */

int main(int argc, char **argv) {
  int w[64] = {0};
  w[63] = argc + 1;
#pragma acc parallel num_gangs(1) num_workers(1) vector_length(32) copy(w)
  {
    int n = w[63], t = 0;
    for (int i = 0; i < n; i++) {
#pragma acc loop worker vector reduction(min : t)
      for (int it = 0; it < 32; it++)
        w[it] = w[it] * 33u + 1;
    }
  }
  return w[5] != 34;
}

/* { dg-final { model-run } } */
/* { dg-final { without-protection { model-run-fails -rules early } } } */
