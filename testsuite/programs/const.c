/* The front ends fold no calls to a const or pure function that reaches a
   collective, wherever its body is.  */
/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O0" "-O2" } */
/* { dg-additional-sources order-other.c } */

#include "check.h"

DEVICE static __attribute__ ((const)) int
count_before (int x) { return reconv_reduce_add (x); }
DEVICE static __attribute__ ((__pure__)) int
count_deeper (int x) { return count_before (x); }
DEVICE static int count_after (int) __attribute__ ((const));
DEVICE int count_elsewhere (int) __attribute__ ((const));

#define CASE(F)								\
  WARP (r)								\
  for (int i = 0; i < 32; i++)						\
    r[i] = i < 8 ? F (1) : F (1);					\
  EXPECT (r, i < 8 ? 8 : 24)

/* Other code still has the benefit.  */
int nowhere (int) __attribute__ ((const));

int
main (int argc, char **argv)
{
  int r[32];
  CASE (count_before);
  CASE (count_deeper);
  CASE (count_after);
  CASE (count_elsewhere);
  (void) nowhere (argc);
  return wrong != 0;
}

static int count_after (int x) { return reconv_reduce_add (x); }

/* { dg-final { model-run } } */
/* { dg-final { without-protection { model-run-fails -rules early } } } */
