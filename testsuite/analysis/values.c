/* Strides, known bits and wrap-around.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-w -fplugin-arg-reconv-dump=divergence" } */
/* { dg-variants "-O0" "-O2" } */

#include "verdict.h"

KERNEL
strides (int u, int v, int *p)
{
  int lane = LANE, a = lane + u, b = 4 * lane + v, c = 3 * lane;
  VALUE (a); /* { dg-verdict divergent } */
  VALUE (a - lane); /* { dg-verdict uniform } */
  VALUE (b - c - a); /* { dg-verdict uniform } */
  VALUE (b - c); /* { dg-verdict divergent } */
  VALUE (a == LANE + v); /* { dg-verdict uniform } */
  VALUE (a == b); /* { dg-verdict divergent } */
  VALUE (~a + lane); /* { dg-verdict uniform } */
  VALUE (&p[a] - &p[lane + v]); /* { dg-verdict uniform } */
  for (int *q = &p[a], *end = &p[lane + v]; q < end; q++)
    HERE (); /* { dg-verdict whole } */
  for (int *q = &p[a], *end = &p[b]; q < end; q++)
    HERE (); /* { dg-verdict partial } */
}

KERNEL
any_divergent_base (int u, int n, int *p)
{
  int x = p[LANE], y = p[LANE + 32], i;
  for (i = x; i < x + n; i++)
    HERE (); /* { dg-verdict whole } */
  VALUE (i - x); /* { dg-verdict uniform } */
  VALUE (i - y); /* { dg-verdict divergent } */
}

KERNEL
trip_count (int n)
{
  int count = 0, other = 0;
  for (int i = LANE; i < LANE + n; i++)
    WORK (i), count++;
  VALUE (count); /* { dg-verdict uniform } */
  for (int i = LANE; i < n; i++)
    WORK (i), other++;
  VALUE (other); /* { dg-verdict divergent } */
}

KERNEL
a_run_for_each_lane (int n, int m)
{
  int count = 0, other = 0;
  for (int i = LANE * n; i < (LANE + 1) * n; i++)
    WORK (i), count++;
  VALUE (count); /* { dg-verdict uniform } */
  for (int i = LANE * n; i < (LANE + 1) * m; i++)
    WORK (i), other++;
  VALUE (other); /* { dg-verdict divergent } */
}

KERNEL
multiple_of_32 (int n, unsigned m, long start)
{
  for (int i = LANE; i < 32 * n; i += 32)
    HERE (); /* { dg-verdict whole } */
  for (int i = LANE; i < 1024; i += reconv_warp_size ())
    HERE (); /* { dg-verdict whole } */
  for (unsigned i = LANE; i < (m & ~31U); i += 64)
    HERE (); /* { dg-verdict whole } */
  for (long i = (start << 5) + LANE; i >= 0; i -= 32)
    HERE (); /* { dg-verdict whole } */
  for (int i = 4 * LANE; i < 128 * n; i += 128)
    HERE (); /* { dg-verdict whole } */
  for (int i = LANE; i < 16 * n; i += 32)
    HERE (); /* { dg-verdict partial } */
  for (int i = LANE; i <= 32 * n; i += 32)
    HERE (); /* { dg-verdict partial } */
  for (int i = LANE + 1; i < 32 * n; i += 32)
    HERE (); /* { dg-verdict partial } */
  for (int i = LANE; i < 32 * n; i += 16)
    HERE (); /* { dg-verdict partial } */
}

KERNEL
wrap_around (unsigned u, unsigned v, int s, int t)
{
  unsigned lane = LANE, a = lane + u, b = lane + v;
  VALUE (a < b); /* { dg-verdict divergent } */
  VALUE (a != b); /* { dg-verdict uniform } */
  VALUE (lane + (u & 255) < lane + (v & 255)); /* { dg-verdict uniform } */
  VALUE ((unsigned long) a - lane); /* { dg-verdict divergent } */
  VALUE ((long) (LANE + s) - lane); /* { dg-verdict uniform } */
  VALUE ((unsigned char) a - lane); /* { dg-verdict divergent } */
  VALUE ((unsigned char) ((unsigned char) a - lane)); /* { dg-verdict uniform } */
  VALUE ((unsigned) (LANE + s) < (unsigned) (LANE + t)); /* { dg-verdict divergent } */
  VALUE (a << 31); /* { dg-verdict divergent } */
}

KERNEL __attribute__ ((optimize ("wrapv")))
signed_overflow_wraps (int s, int t)
{
  int a = LANE + s, b = LANE + t;
  VALUE (a < b); /* { dg-verdict divergent } */
  VALUE (a == b); /* { dg-verdict uniform } */
}

KERNEL
bits (unsigned u, int s)
{
  unsigned id = 32 * u + LANE;
  VALUE (id / 32); /* { dg-verdict uniform } */
  VALUE (id / 96); /* { dg-verdict uniform } */
  VALUE (id / 48); /* { dg-verdict divergent } */
  VALUE (id >> 4); /* { dg-verdict divergent } */
  VALUE (id & ~31U); /* { dg-verdict uniform } */
  VALUE (id % 32 - LANE); /* { dg-verdict uniform } */
  VALUE ((id + 1) >> 5); /* { dg-verdict divergent } */
  VALUE ((8 * id + u) & 7); /* { dg-verdict uniform } */
  VALUE ((8 * id + u) & 15); /* { dg-verdict divergent } */
  VALUE (LANE < 32); /* { dg-verdict uniform } */
  VALUE (LANE < 31); /* { dg-verdict divergent } */
  VALUE ((32 * s + LANE) >> 5); /* { dg-verdict uniform } */
  VALUE ((32 * s + LANE) / 32); /* { dg-verdict divergent } */
}

KERNEL
selections (int u, int v, int *p)
{
  int a = LANE + u, b = LANE + v;
  VALUE ((a < b ? a : b) - LANE); /* { dg-verdict uniform } */
  VALUE ((a < v ? a : v) - LANE); /* { dg-verdict divergent } */
  VALUE ((p[0] ? a : b) - LANE); /* { dg-verdict uniform } */
  VALUE ((p[LANE] ? a : b) - LANE); /* { dg-verdict divergent } */
}

KERNEL
builtins (int u, int *p, float *f)
{
  int x = p[LANE];
  VALUE (reconv_ballot (x)); /* { dg-verdict uniform } */
  VALUE (reconv_any (x) + reconv_all (x)); /* { dg-verdict uniform } */
  VALUE (reconv_active_mask ()); /* { dg-verdict uniform } */
  VALUE (reconv_reduce_add (x)); /* { dg-verdict uniform } */
  VALUE (reconv_reduce_max (f[LANE])); /* { dg-verdict uniform } */
  VALUE (reconv_broadcast (x)); /* { dg-verdict uniform } */
  VALUE (reconv_shuffle (x, u)); /* { dg-verdict uniform } */
  VALUE (reconv_shuffle (u, x)); /* { dg-verdict uniform } */
  VALUE (reconv_shuffle (x, x)); /* { dg-verdict divergent } */
  VALUE (reconv_shuffle_xor (x, 1)); /* { dg-verdict divergent } */
  VALUE (reconv_shuffle_down (u, 1)); /* { dg-verdict uniform } */
  VALUE (reconv_assume_uniform (x)); /* { dg-verdict uniform } */
  VALUE (x); /* { dg-verdict divergent } */
}
