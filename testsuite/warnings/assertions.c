/* Assertions warn unless they are proved, once each, and leave no code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-Wall -Wextra -pedantic" } */
/* { dg-variants "-O0" "-O2" } */

#include "collectives.h"

static inline void
check (int x)
{
  reconv_assert_uniform (x); /* { dg-warning "same in all lanes" } */
}

KERNEL
kernel (int *p, int n, double d)
{
  int lane = reconv_lane_id ();
  reconv_assert_converged ();
  reconv_assert_uniform (n);
  reconv_assert_uniform (p + n);
  reconv_assert_uniform (d * 2);
  reconv_assert_uniform ((char) n);
  reconv_assert_uniform (reconv_ballot (lane < n));
  reconv_assert_uniform (reconv_assume_uniform (p + lane));
  reconv_assert_uniform (p[lane]); /* { dg-warning {cannot prove that the value is the same in all lanes \[reconv-assert\]} } */
  check (lane);
  check (lane + 1);
  if (lane < n) /* { dg-note "the lanes part at this branch" } */
    reconv_assert_converged (); /* { dg-warning {cannot prove that the whole warp arrives here \[reconv-assert\]} } */
  reconv_assert_converged ();
}

int elsewhere (void);

void
no_kernel (int n) /* { dg-note "unknown callers may pass each lane its own value of 'n'" } */
/* { dg-note "unknown callers may bring only some lanes to 'no_kernel'" "" { target *-*-* } .-1 } */
{
  reconv_assert_uniform (n); /* { dg-warning "same in all lanes" } */
  reconv_assert_converged (); /* { dg-warning "whole warp" } */
  int x = elsewhere (); /* { dg-note "this call may give each lane its own result" } */
  reconv_assert_uniform (x); /* { dg-warning "same in all lanes" } */
}

/* { dg-final { scan-compiler-output-times {reconv-assert} 6 } } */
/* { dg-final { scan-assembler-not {__reconv} } } */
