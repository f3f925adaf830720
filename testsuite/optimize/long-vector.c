/* The warps of a long vector all run the code between its loops, and read the
   total of a reduction for themselves.  */
/* { dg-do link } */
/* { dg-variants "-O2 -fopenacc" "-O3 -g -fopenacc -foffload-options=-misa=sm_80" } */

#include "../programs/check.h"

int
main (int argc, char **argv)
{
  int cells[32][200], totals[32], ends[32], m = 149 + argc;
#pragma acc parallel loop gang num_gangs (3) vector_length (128) \
  copy (cells, totals, ends)
  for (int i = 0; i < 32; i++)
    {
      int sum = i;
#pragma acc loop vector reduction (+ : sum)
      for (int j = 0; j < m; j++)
	sum += cells[i][j] = j;
      totals[i] = sum + cells[i][100];
#pragma acc loop vector
      for (int j = 0; j < m; j++)
	cells[i][j] = sum + totals[i];
      ends[i] = cells[i][127];
    }
  EXPECT (totals, 75 * 149 + i + 100);
  EXPECT (ends, 150 * 149 + 2 * i + 100);
  return wrong;
}

/* { dg-final { model-run } } */
/* { dg-final { scan-ptx-times {// fork 4} 1 } } */
/* { dg-final { with-options -fplugin-arg-reconv-optimize=off { scan-ptx-times {// fork 4} 2 } } } */
