/* Reductions give what GCC's own code gives: the same rounding in a warp, and
   subnormal sums across gangs.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -foffload-options=-misa=sm_80" } */

#include "../programs/check.h"

int
main (void)
{
  float parts[32], sum = 0, tiny = 0, large = 0;
  signed char least = 100;
  long count = 0, bits = 0;
  double half = 0;
  for (int i = 0; i < 32; i++)
    parts[i] = 1.0f / (i * i + 3) + (i % 16 == 3 ? 4e5f : 0) * (i < 16 ? 1 : -1);

#pragma acc parallel loop vector reduction (+ : sum) reduction (min : least)
  for (int i = 0; i < 32; i++)
    {
      sum += parts[i];
      least = i % 7 - 3 < least ? i % 7 - 3 : least;
    }
  for (int size = 16; size > 0; size /= 2)
    for (int i = 0; i < size; i++)
      parts[i] += parts[i + size];

#pragma acc parallel loop gang num_gangs (8) reduction (+ : tiny, large)
  for (int i = 0; i < 8; i++)
    tiny += 0x1p-140f, large += i;

#pragma acc parallel loop gang worker vector num_gangs (2) num_workers (2) \
  vector_length (64) reduction (+ : count, half) reduction (| : bits)
  for (int i = 0; i < 500; i++)
    count -= i, half += 0.5, bits |= 1L << i % 40;

  return sum != parts[0] || least != -3 || tiny != 0x1p-137f || large != 28
	 || count != -499 * 250 || half != 250 || bits != (1L << 40) - 1;
}

/* { dg-final { model-run } } */
/* { dg-final { scan-ptx {redux\.sync\.min\.s32} } } */
/* { dg-final { scan-ptx {atom\.add\.f32} } } */
/* { dg-final { scan-ptx-not {atom\.cas\.b64|shfl\.sync\.down} } } */
/* { dg-final { with-options -fplugin-arg-reconv-optimize=off { scan-ptx {atom\.cas\.b64} } } } */
