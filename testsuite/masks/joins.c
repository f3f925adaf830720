/* Lanes meet at the first statement that they share, however they get there. */
/* { dg-do link } */
/* { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-Os -g -fopenmp" "-O3 -fopenacc -foffload-options=-misa=sm_80" } */

#include "../programs/check.h"

#define LANES_WITH(TEST)						\
  ({ unsigned all = 0; for (int l = 0; l < 32; l++) all |= (unsigned) (TEST) << l; all; })

int
main (int argc, char **argv)
{
  unsigned either[32], cases[32], skipped[32], entered[32];
  float keys[32];
  for (int i = 0; i < 32; i++)
    keys[i] = i % 7 ? i % 5 : __builtin_nanf ("");

  WARP (either, cases, skipped, entered, keys)
  for (int lane = 0; lane < 32; lane++)
    {
      if (lane % 3 == 0 || keys[lane] < 2)
	either[lane] = reconv_active_mask ();
      else
	either[lane] = ~reconv_active_mask ();

      cases[lane] = 0;
      switch (lane % 8)
	{
	case 1:
	case 6:
	  cases[lane] = reconv_reduce_add (1);
	case 3:
	  cases[lane] += 100 * reconv_reduce_add (1);
	  break;
	case 4:
	  break;
	default:
	  cases[lane] = reconv_reduce_add (1);
	}

      skipped[lane] = 0;
      for (int i = 0; i < argc + 2; i++)
	{
	  if (lane & 1 << i)
	    {
	      if (lane & 16)
		continue;
	      if (lane == 2)
		break;
	    }
	  skipped[lane] = skipped[lane] * 100 + reconv_reduce_add (1);
	}

      /* An irreducible cycle, which the lanes enter together.  */
      int round = 0;
      entered[lane] = 0;
      if (argc == 1)
	goto middle;
      do
	{
	  round++;
	middle:
	  entered[lane] += reconv_reduce_add (1);
	}
      while (round < lane % 2);
    }

  EXPECT (either, LANES_WITH (l % 3 == 0 || keys[l] < 2));
  EXPECT (cases, i % 8 == 1 || i % 8 == 6 ? 1208 : i % 8 == 3 ? 1200 : i % 8 == 4 ? 0 : 16);
  for (int i = 0; i < 32; i++)
    {
      unsigned expected = 0;
      for (int j = 0; j < 3 && !(i == 2 && j > 0); j++)
	if (!(i & 1 << j && i & 16))
	  expected = expected * 100 + (j ? 23 : 24);
      wrong += skipped[i] != expected;
    }
  EXPECT (entered, i % 2 ? 48 : 32);
  return wrong;
}

/* { dg-final { model-run } } */
/* { dg-final { scan-ptx-not {activemask|vote\.ballot} } } */
/* { dg-final { with-options -fplugin-arg-reconv-disable=masks { model-run-fails } } } */
