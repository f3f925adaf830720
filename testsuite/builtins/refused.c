/* A type that cannot work gets one message that says so, in C.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-ftrack-macro-expansion=0" } */

#include <reconv.h>

struct pair { int a, b; };

void
types (struct pair s, float f, long double l, __int128 i, int *p,
       _Complex float z)
{
  reconv_reduce_add (s); /* { dg-error "reconv_reduce_add takes an integer of up to 64 bits, a float or a double, or a complex" } */
  reconv_scan_add (l); /* { dg-error "reconv_scan_add takes an integer" } */
  reconv_reduce_min (z, 4); /* { dg-error "reconv_reduce_min takes an integer of up to 64 bits, a float or a double\"" } */
  reconv_reduce_max (p); /* { dg-error "reconv_reduce_max takes" } */
  reconv_reduce_or (f); /* { dg-error "reconv_reduce_or takes an integer of up to 64 bits\"" } */
  reconv_gang_reduce_add (i); /* { dg-error "reconv_gang_reduce_add takes" } */
  reconv_match (s); /* { dg-error "reconv_match takes .* or a pointer" } */
}
