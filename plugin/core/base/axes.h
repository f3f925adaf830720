/* The axes along which the threads of a kernel can differ.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_BASE_AXES_H
#define RECONV_CORE_BASE_AXES_H

#include <stdint.h>

/* A set of axes.  The bits are those of GCC's GOMP_DIM_MASK.  */
typedef uint8_t rc_axes;

enum
{
  RC_GANG = 1,   /* An OpenACC gang or an OpenMP team.  */
  RC_WORKER = 2, /* An OpenACC worker or an OpenMP thread.  */
  RC_LANE = 4,   /* An OpenACC vector lane or an OpenMP SIMT lane.  */
  RC_ALL_AXES = RC_GANG | RC_WORKER | RC_LANE,

  /* The axes along which the members of a collective's scope lie.  */
  RC_SCOPE_WARP = RC_LANE,
  RC_SCOPE_GANG = RC_WORKER | RC_LANE
};

enum
{
  RC_LANE_BITS = 5,
  RC_WARP_SIZE = 1 << RC_LANE_BITS
};

#endif
