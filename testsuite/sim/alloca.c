/* Each lane has arrays of a length of its own.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* Return 0 + ... + N - 1, and leave it to the return to free the memory.  */

#pragma acc routine seq
static __attribute__ ((noipa)) int
triangle (int n)
{
  volatile int *a = __builtin_alloca (8192 + n * sizeof *a);
  int sum = 0;
  for (int k = 0; k < n; k++)
    a[k] = k;
  for (int k = 0; k < n; k++)
    sum += a[k];
  return sum;
}

int
main (void)
{
  int wrong = 0;
#pragma acc parallel loop vector reduction(+ : wrong)
  for (int i = 1; i <= 32; i++)
    for (int round = 0; round < 100; round++)
      {
	volatile int a[2048 + i];
	a[0] = a[2047 + i] = i;
	wrong
	    += triangle (i) != i * (i - 1) / 2 || a[0] + a[2047 + i] != 2 * i;
      }
  return wrong != 0;
}
