/* A path to a break, return or goto belongs to its iteration.  */
/* { dg-do link } */
/* { dg-variants "-O0 -fopenacc" "-O2 -g -fopenacc" "-O3 -fopenmp" } */

#include "../programs/check.h"

DEVICE NOINLINE static unsigned peers (void) { return reconv_active_mask (); }

DEVICE NOINLINE static unsigned
find (int key, int n)
{
  for (int i = 0; i < n; i++)
    for (int j = 0; j < 2; j++)
      if (2 * i + j == key)
	return reconv_ballot (1);
  return 0;
}

/* The loop is entered at its end, always or as SKIP says.  */
#define ENTERED(NAME, SKIP, PASS)					\
  DEVICE NOINLINE static unsigned NAME (int lane, int n)		\
  {									\
    unsigned m = 0;							\
    int i = 0;								\
    if (SKIP)								\
      goto late;							\
    for (i = 0; i < (n & 3) + 1; i++)					\
      {									\
	if (((lane + i) & 3) == 0)					\
	  {								\
	    m = reconv_active_mask ();					\
	    break;							\
	  }								\
	if (PASS)							\
	late:;								\
      }									\
    return m;								\
  }
ENTERED (always, 1, 1)
ENTERED (aside, 1, __GNUC__ > 12 || n == 0) /* See the limits in contract.md.  */
ENTERED (sometimes, n == 3, 1)

/* Only the optimizers know that this path leads to the break.  */
DEVICE NOINLINE static unsigned
surely (int lane, int n)
{
  unsigned one = 1, m = 0;
  for (int i = 0; i < n; i++)
    if (((lane + i) & 3) == 3)
      {
	m = reconv_active_mask ();
	if (one == 1)
	  break;
      }
  return m;
}

int
main (int argc, char **argv)
{
  unsigned counted[32], endless[32], returned[32], jumped[32], after[32];
  unsigned late[32], either[32], sure[32];
  double inner[32];
  int n = argc + 3;
  WARP (counted, endless, returned, jumped, after, inner, late, either, sure)
  for (int lane = 0; lane < 32; lane++)
    {
      for (int i = 0; i < n; i++)
	if (i >= lane % 4)
	  {
	    reconv_assert_uniform (i);
	    counted[lane] = reconv_active_mask ();
	    break;
	  }

      for (int i = 0;; i++)
	if (i == lane / 8)
	  {
	    endless[lane] = peers ();
	    break;
	  }
      reconv_assert_converged ();
      returned[lane] = find (lane % 8, n);
      late[lane] = always (lane, n - 1);
      sure[lane] = surely (lane, n);
      either[lane] = sometimes (lane, n - 1) & aside (lane, n - 1);
      late[lane] |= aside (lane, n - 1);

      int i = 0;
      while (i < n)
	{
	  if (i == lane % 2 || lane == 31)
	    {
	      inner[lane] = 0;
	      for (int j = 0; j < n; j++)
		inner[lane] += reconv_reduce_add (0.25);
	      jumped[lane] = reconv_ballot (1);
	      goto done;
	    }
	  i++;
	}
    done:
      after[lane] = reconv_active_mask ();
    }
  EXPECT (counted, 0x11111111u << i % 4);
  EXPECT (endless, 0xffu << i / 8 * 8);
  EXPECT (returned, 0x01010101u << i % 8);
  EXPECT (jumped, i % 2 == 0 || i == 31 ? 0xd5555555u : 0x2aaaaaaau);
  EXPECT (inner, i % 2 == 0 || i == 31 ? 17 : 15);
  EXPECT (late, i % 4 ? 0x11111111u << i % 4 : 0);
  EXPECT (either, late[i]);
  EXPECT (sure, 0x11111111u << i % 4);
  EXPECT (after, ~0u);
  return wrong;
}

/* { dg-final { model-run } } */
/* { dg-final { scan-ptx-not {activemask|vote\.ballot} } } */
/* { dg-final { with-options { -fplugin-arg-reconv-disable=ties -w } { model-run-fails } } } */
