/* A function of another file is protected whatever it is called, and so is one
   that replaces a weak body.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -w" } */
/* { dg-additional-sources names-other.c } */

#include "check.h"

/* Without the protection, the vote moves out of the loop.  */
#define CASE(NAME, TYPE)						\
  DEVICE TYPE NAME (TYPE);						\
  DEVICE NOINLINE static unsigned					\
  call_##NAME (int lane)						\
  {									\
    unsigned m = 0;							\
    for (int i = 0;; i++)						\
      {									\
	int mine = i == lane % 4;					\
	if (mine)							\
	  {								\
	    m = NAME (1);						\
	    if (mine)							\
	      break;							\
	  }								\
      }									\
    return m;								\
  }
#include "names.def"
#undef CASE

__attribute__ ((weak)) unsigned replaced (unsigned x) { return 1; }

int
main (void)
{
  unsigned r[32];
#define CASE(NAME, TYPE)						\
  WARP (r)								\
  for (int i = 0; i < 32; i++)						\
    r[i] = call_##NAME (i);						\
  EXPECT (r, 0x11111111U << i % 4);
#include "names.def"
  return wrong != 0;
}

/* { dg-final { model-run -rules early } } */
/* { dg-final { without-protection { model-run-fails -rules early } } } */
