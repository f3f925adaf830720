/* Short names for the tests of the divergence analysis.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_VERDICT_H
#define RECONV_VERDICT_H

#include <reconv.h>

#define KERNEL __attribute__ ((reconv_kernel)) void
#define NOINLINE __attribute__ ((noinline))
#define LANE reconv_lane_id ()
#define VALUE(X) reconv_assert_uniform (X)
#define HERE() reconv_assert_converged ()

/* Something that the optimizers must keep, and that tells no lanes apart.  */
#define WORK(N) ({ __asm__ volatile ("" : : "r"(N)); })

#endif
