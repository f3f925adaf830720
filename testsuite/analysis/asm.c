/* The outputs of PTX asms.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-w -fplugin-arg-reconv-dump=divergence" } */
/* { dg-variants "-O0" "-O2" } */

#include "verdict.h"

/* The assembly is never assembled, so the host compiler can judge PTX.  */
#define PTX(TEMPLATE, ...)                                                    \
  ({                                                                          \
    unsigned result;                                                          \
    __asm__ volatile (TEMPLATE : "=r"(result) : __VA_ARGS__);                 \
    result;                                                                   \
  })
#define REGISTER(NAME) PTX ("mov.u32 %0, %%" NAME ";")
#define SHUFFLE(MODE, X, LANE)                                                \
  PTX ("shfl.sync." MODE ".b32 %0, %1, %2, 31, -1;", "r"(X), "r"(LANE))

KERNEL
registers (int u)
{
  VALUE (REGISTER ("laneid")); /* { dg-verdict "divergent (lane)" } */
  VALUE (REGISTER ("laneid") - LANE); /* { dg-verdict uniform } */
  VALUE (REGISTER ("tid.x")); /* { dg-verdict "divergent (worker lane)" } */
  VALUE (REGISTER ("tid.x") / 32); /* { dg-verdict uniform } */
  VALUE (REGISTER ("tid.y")); /* { dg-verdict "divergent (worker)" } */
  VALUE (REGISTER ("ctaid.x")); /* { dg-verdict "divergent (gang)" } */
  VALUE (REGISTER ("ntid.x")); /* { dg-verdict uniform } */
  VALUE (REGISTER ("lanemask_lt")); /* { dg-verdict divergent } */
}

KERNEL
collectives (int u, int *p)
{
  int x = p[LANE];
  VALUE (PTX ("activemask.b32 %0;")); /* { dg-verdict uniform } */
  VALUE (PTX ("redux.sync.add.s32 %0, %1, -1;", "r"(x))); /* { dg-verdict uniform } */
  VALUE (SHUFFLE ("idx", x, u)); /* { dg-verdict uniform } */
  VALUE (SHUFFLE ("idx", x, x)); /* { dg-verdict divergent } */
  VALUE (SHUFFLE ("bfly", x, u)); /* { dg-verdict divergent } */
  VALUE (PTX ("match.any.sync.b32 %0, %1, -1;", "r"(x))); /* { dg-verdict divergent } */
  VALUE (PTX ("frobnicate %0, %1;", "r"(u))); /* { dg-verdict divergent } */
}

KERNEL
barrier_to_optimizers (int u)
{
  int x = u, y = LANE;
  __asm__ volatile ("" : "+r"(x));
  __asm__ volatile ("" : "+r"(y));
  VALUE (x); /* { dg-verdict uniform } */
  VALUE (y); /* { dg-verdict divergent } */
  VALUE (y - LANE); /* { dg-verdict uniform } */
}

KERNEL
jumps (int u)
{
  __asm__ goto ("bra %l0;" : : : : out);
  HERE (); /* { dg-verdict partial } */
out:
  HERE (); /* { dg-verdict whole } */
}
