/* The voting destructor is reached through its alias, from another's early
   return.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

struct member
{
  unsigned &mask;
  __attribute__ ((always_inline)) ~member () { mask = vote (1); }
};

struct owner
{
  member m;
  int lane;
  __attribute__ ((always_inline)) ~owner ()
  {
    if (lane & 1)
      return;
    m.mask++;
  }
};

KERNEL
{
  unsigned mask = 0;
  {
    owner o = { { mask }, lane };
  }
  return mask;
}

/* { dg-final { model-protected -results 0xffffffff } } */
