/* Only lane 0 runs an OpenACC loop that has no vector axis, and so only lane 0
   enters what it calls.  */
/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O0" "-O2" } */

#include "check.h"

#define CASE(NAME, ...)							\
  DEVICE NOINLINE static unsigned					\
  NAME##_peers (void)							\
  {									\
    return reconv_active_mask () + 2 * reconv_reduce_add (1);		\
  }									\
  static void								\
  NAME (void)								\
  {									\
    unsigned r[32];							\
    PRAGMA (acc parallel loop __VA_ARGS__ copy (r))			\
    for (int i = 0; i < 32; i++)					\
      r[i] = NAME##_peers ();						\
    EXPECT (r, 3);							\
  }

CASE (by_seq, seq)
CASE (by_gang, gang)
CASE (by_worker, worker num_workers (2))

DEVICE NOINLINE static unsigned
inner_peers (void)
{
  return reconv_active_mask ();
}

int
main (void)
{
  by_seq ();
  by_gang ();
  by_worker ();

  /* Within a vector loop, a sequential one changes nothing.  */
  unsigned r[32];
  WARP (r)
  for (int i = 0; i < 32; i++)
#pragma acc loop seq
    for (int j = 0; j < 2; j++)
      r[i] = inner_peers ();
  EXPECT (r, ~0U);
  return wrong != 0;
}

/* { dg-final { model-run } } */
