/* Helpers in a header, for header.c.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "collectives.h"

static inline int
right_helper (int x)
{
  SHUFFLE (x);
  return x;
}

static inline int
wrong_helper (int x)
{
  if (x & 1)
    SHUFFLE (x);
  return x;
}
