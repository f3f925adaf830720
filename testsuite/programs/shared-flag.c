/* A flag that all lanes reset and one sets is shared.  A temporary is not,
   even if it looks much the same, or GCC thinks that its address is taken.  */
/* { dg-do link } */
/* { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-O2 -fopenmp" } */

#include "check.h"

int
main (int argc, char **argv)
{
  int plain[32], member[32], rounds[32], own[32], t = 0, *volatile address = &t;
  REGION (plain, member, rounds)
  {
    int flag;
    struct { double x; int set; } state;
    LANES
    for (int i = 0; i < 32; i++)
      {
	flag = 0, state.set = 0;
	reconv_sync ();
	if (i == 4)
	  flag = argc + i, state.set = 7;
	reconv_sync ();
	plain[i] = flag, member[i] = state.set;
      }
    LANES
    for (int i = 0; i < 32; i++)
      {
	rounds[i] = 0;
	for (int round = 0; round < argc + 2; round++)
	  {
	    flag = 0;
	    reconv_sync ();
	    if (i == 2 * round + 30)
	      flag = 1;
	    reconv_sync ();
	    rounds[i] += flag;
	    reconv_sync ();
	  }
      }
  }
  EXPECT (plain, 5);
  EXPECT (member, 7);
  EXPECT (rounds, 1);

  /* Two lanes set the parts of a complex number.  */
  REGION (plain)
  {
    _Complex float z = 0;
    LANES
    for (int i = 0; i < 32; i++)
      {
	if (i == 3)
	  __real__ z = argc;
	if (i == 9)
	  __imag__ z = 20;
	reconv_sync ();
	plain[i] = __real__ z + __imag__ z;
      }
  }
  EXPECT (plain, 21);

  WARP (own)
  for (int i = 0; i < 32; i++)
    {
      own[i] = 0;
      for (int round = 0; round < argc + 1; round++)
	{
	  t = 0;
	  reconv_sync ();
	  if (i & 1)
	    t = i;
	  own[i] += reconv_shuffle_xor (t, 1) + reconv_reduce_add (t);
	}
    }
  EXPECT (own, 512 + (i & 1 ? 0 : 2 * i + 2));
  return wrong + *address;
}

/* { dg-final { model-run } } */
