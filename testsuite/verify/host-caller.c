/* The host may merge its calls of a fallback copy, which has one lane.  */
/* { dg-do compile } */
/* { dg-options "-O3 -fopenmp" } */

#include <reconv.h>

static __attribute__ ((noinline)) unsigned
descend (int lane, int n)
{
  unsigned here = reconv_ballot (1);
  if (n > 0)
    descend (lane, n - 1);
  return here;
}

static inline __attribute__ ((always_inline)) unsigned
twice (int lane, int n)
{
  unsigned table[4] = { 0 }, m = descend (lane, (lane + n) & 7);
  if ((table[m & 3] & 3) != 2)
    m = descend (lane, (lane + n) & 7); /* { dg-bogus "reconv-verify" } */
  return m;
}
#pragma omp declare target (descend, twice)

unsigned
on_host (int lane, int n)
{
  return twice (lane, n);
}
