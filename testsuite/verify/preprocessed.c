/* The expansion of a builtin is marked as part of a system header once the
   source has been preprocessed.  Its warnings must not be lost.  */
/* { dg-options "-O2 -save-temps -fplugin-arg-reconv-protect=off -fplugin-arg-reconv-verify=warn" } */

#include <reconv.h>

unsigned
k (int lane, int *p)
{
  unsigned got = 0;
  if (lane == 0)
    p[161] = 1;
  if (lane < 24)
    got = reconv_shuffle_up (p[lane], 1); /* { dg-warning "cut off from the join" } */
  reconv_assert_uniform (lane); /* { dg-warning "reconv-assert" } */
  return got;
}
