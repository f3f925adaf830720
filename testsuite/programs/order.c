/* A helper keeps its two loops apart whoever calls it first: the host, through
   another helper, or a region that comes later.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */
/* { dg-additional-sources order-other.c } */

#include "check.h"

DEVICE unsigned vote (int x);

#define NEST(NAME)							\
  static inline __attribute__ ((always_inline)) unsigned		\
  NAME (int lane)							\
  {									\
    int i = 0, rounds = 0;						\
    for (;;)								\
      {									\
	while (i < lane % 4)						\
	  i++;								\
	unsigned m = vote (1);						\
	if (++rounds == 2)						\
	  return m;							\
	i = 0;								\
      }									\
  }

NEST (direct)
NEST (deeper)
static inline __attribute__ ((always_inline)) unsigned
through (int lane) { return deeper (lane); }

unsigned before (int lane) { return direct (lane) + through (lane); }

int
main (void)
{
  unsigned r[2][32];
  WARP (r)
  for (int i = 0; i < 32; i++)
    r[0][i] = direct (i), r[1][i] = through (i);
  EXPECT (r[0], ~0U);
  EXPECT (r[1], ~0U);
  return wrong != 0;
}

unsigned after (int lane) { return direct (lane) + deeper (lane); }

/* { dg-final { model-run } } */
/* { dg-final { without-protection { model-run-fails -rules early } } } */
