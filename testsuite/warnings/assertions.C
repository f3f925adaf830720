/* The assertions are overloaded in C++.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-O2 -Wall -Wextra -pedantic" } */

#include "collectives.h"

enum colour { red, green };

KERNEL
kernel (const float *p, bool b, colour c)
{
  const float *mine = p + reconv_lane_id ();
  reconv_assert_uniform (b);
  reconv_assert_uniform (c);
  reconv_assert_uniform (p);
  reconv_assert_uniform (*reconv_assume_uniform (mine));
  reconv_assert_uniform (mine); /* { dg-warning "same in all lanes" } */
}
