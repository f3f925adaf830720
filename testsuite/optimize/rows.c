/* Code between vector loops runs on all lanes, and nothing is broadcast.  */
/* { dg-do link } */
/* { dg-options "-fopenacc -fopt-info-optimized" } */
/* { dg-variants "-O2 -g" "-O3 -foffload-options=-misa=sm_80" "-O1 -fplugin-arg-reconv-optimize=on" } */
/* { dg-prune-output "optimized: " } */

#include "../programs/check.h"

int
main (void)
{
  int start[33], value[32 * 50], total[32], scaled[32 * 50], trace[32];
  for (int i = 0; i <= 32; i++)
    start[i] = i * i + 9 * i;
  for (int j = 0; j < 32 * 50; j++)
    value[j] = 1;

#pragma acc parallel loop gang num_gangs (3) copy (start, value, total, scaled, trace)
  for (int i = 0; i < 32; i++)
    {
      int first = start[i], end = start[i + 1], sum = 1;
#pragma acc loop vector reduction (+ : sum)
      for (int j = first; j < end; j++)
	sum += value[j];

      /* Lane 0 overwrites what the loop read, and the next loop reads it.  */
      value[end - 1] += sum;
      total[i] = sum;
      if (sum % 4 == 1)
	continue;
#pragma acc loop vector
      for (int j = first; j < end; j++)
	scaled[j] = value[end - 1] * sum + j;

      /* It reads what another lane wrote.  */
      trace[i] = scaled[first + 5];
    }
  EXPECT (total, 2 * i + 11);
  for (int i = 0; i < 32; i += 2)
    wrong += trace[i] != (2 * i + 12) * (2 * i + 11) + start[i] + 5;
  return wrong;
}

/* { dg-final { model-run } } */
/* { dg-final { scan-ptx-not {shfl\.sync\.(idx|down)|// fork} } } */
/* { dg-final { scan-compiler-output {rows.c:18:\d+: optimized: vector-single code runs on all lanes; forks removed: 2, values still broadcast: 0} } } */
/* { dg-final { with-options -fplugin-arg-reconv-optimize=off { scan-ptx {shfl\.sync\.idx} } } } */
