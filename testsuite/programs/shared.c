/* A variable that lanes share stays shared, and gets no invented store.  */
/* { dg-do link } */
/* { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-Ofast -fopenacc" "-Og -fopenmp" "-O2 -fopenmp" "-O3 -g -fstack-protector-strong -fopenmp" } */

#include "check.h"

DEVICE static void barrier (void) { reconv_sync (); }
DEVICE static void put (int *p, int value) { *p = value; }

#define CASE(DECLARATION, WRITE, READ)					\
  REGION (r)								\
  {									\
    DECLARATION;							\
    LANES								\
    for (int i = 0; i < 32; i++)					\
      {									\
	if (i == 3)							\
	  WRITE;							\
	reconv_sync ();							\
	r[i] = READ;							\
      }									\
  }									\
  EXPECT (r, 42)

int
main (int argc, char **argv)
{
  int r[32];
  CASE (int x = 7; int *p = &x, *p = 42, *p);
  CASE (int x = 7, put (&x, 42), x);
  CASE (double x = 7, x = 42, x);
  CASE (int buf[32] = { 7 }, buf[0] = 42, buf[0]);
  CASE (int buf[32]; buf[argc - 1] = 7, buf[0] = 42, buf[0]);
  CASE (struct { int a; int b; } s = { 7 }, put (&s.b, 42), s.b);

  /* From one loop to the next, and from outside the region.  */
  int outer = -1;
  REGION (r)
  {
    int at = -1;
    LANES
    for (int i = 0; i < 32; i++)
      if (i == 7)
	at = outer = i;
    LANES
    for (int i = 0; i < 32; i++)
      r[i] = reconv_reduce_min (at) + outer;
  }
  EXPECT (r, 14);

  /* After a jump, across a sync in a helper, and next to a store before the
     loop that RTL could take for the other arm.  */
  REGION (r)
  for (int round = 0; round < argc + 1; round++)
    {
      int x = 0, y = 0;
      LANES
      for (int i = 0; i < 32; i++)
	{
	  if (i == round)
	    x = round + 1;
	  barrier ();
	  int seen = x;
	  r[i] = seen;
	  if (i != 5)
	    continue;
	  y = 40;
	}
      LANES
      for (int i = 0; i < 32; i++)
	r[i] += y;
    }
  EXPECT (r, 42);

  /* A temporary without a clause is still each lane's own.  */
  REGION (r)
  {
    int t, u;
    LANES
    for (int i = 0; i < 32; i++)
      {
	if (i & 1)
	  t = i;
	else
	  t = -i;
	r[i] = t;
	if (i < 31 + argc)
	  {
	    u = r[i];
	    reconv_sync ();
	    r[i] = u;
	  }
      }
  }
  EXPECT (r, i & 1 ? i : -i);
  return wrong != 0;
}

/* { dg-final { model-run } } */
/* { dg-final { with-options -fno-stack-protector { without-protection { model-run-fails -rules early } } } } */
