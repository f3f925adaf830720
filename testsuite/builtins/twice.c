/* Every builtin and type, twice in a scope, in two functions and two units.  */
/* { dg-do link } */
/* { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" } */
/* { dg-additional-sources twice-other.c } */

#include "twice.h"

#define DECLARE(NAME, T) _Pragma ("acc routine seq") int NAME##_##T (int);
#define CALL(NAME, T) &NAME##_##T (l)

EACH_TYPE (CHECK, here)
EACH_TYPE (CHECK, again)
EACH_TYPE (DECLARE, there)

int
main (void)
{
  int right = 1;
#pragma acc parallel loop vector vector_length(32) reduction(& : right)
  for (int l = 0; l < 32; l++)
    right &= 1 EACH_TYPE (CALL, here) EACH_TYPE (CALL, again) EACH_TYPE (CALL, there);
  return !right;
}

/* { dg-final { model-run } } */
