/* Run the kernel of the protection test CASE on shared memory that repeats
   the words MEMORY, and print what each lane returned.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>

#ifdef CASE
#define main main_of_the_test
#include CASE
#undef main
#else
unsigned k (int lane, int n, int *p);
#define MEMORY 0
#endif

int
main (int argc, char **argv)
{
  (void) argv;
  static const int words[] = { MEMORY };
  int shared[256], n = argc + 6;
  for (size_t i = 0; i < 256; i++)
    shared[i] = words[i % (sizeof words / sizeof *words)];
  unsigned results[32];
#pragma acc parallel loop vector vector_length(32) copy(shared, results)
  for (int lane = 0; lane < 32; lane++)
    results[lane] = k (lane, n, shared);
  for (int lane = 0; lane < 32; lane++)
    printf ("%#x\n", results[lane]);
  return 0;
}
