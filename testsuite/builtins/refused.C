/* A type that cannot work gets one message that says so, in C++.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-variants "-std=c++98" "-std=c++23" } */

#include <reconv.h>

struct pair { int a, b; };
struct owner { owner (const owner &); int *p; };

void
types (pair s, float f, long double l, __int128 i, int *p, owner o)
{
  reconv_reduce_add (s); /* { dg-error "reconv_reduce_add takes an integer of up to 64 bits, a float or a double, or a complex" } */
  reconv_scan_add (l); /* { dg-error "reconv_scan_add takes an integer" } */
  reconv_reduce_max (p, 4); /* { dg-error "reconv_reduce_max takes" } */
  reconv_reduce_or (f); /* { dg-error "reconv_reduce_or takes an integer of up to 64 bits" } */
  reconv_gang_reduce_add (i); /* { dg-error "reconv_gang_reduce_add takes" } */
  reconv_match (s); /* { dg-error "reconv_match takes .* or a pointer" } */
  reconv_shuffle (o, 1); /* { dg-error "reconv_shuffle takes a type that is trivially copyable" } */
}
