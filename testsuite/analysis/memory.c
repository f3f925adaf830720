/* Loads, a lane's own memory and atomics.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-w -fplugin-arg-reconv-dump=divergence" } */
/* { dg-variants "-O0" "-O2" } */

#include "verdict.h"

struct pair
{
  int a, b;
};

int global[64];
__thread int per_thread;
void keep (int *);

KERNEL
shared (int u, int *p, int **q, volatile int *v)
{
  p[LANE] = LANE;
  VALUE (p[u]); /* { dg-verdict uniform } */
  VALUE (p[LANE ^ 1]); /* { dg-verdict divergent } */
  VALUE (global[u]); /* { dg-verdict uniform } */
  VALUE (global[LANE]); /* { dg-verdict divergent } */
  VALUE (*q[u]); /* { dg-verdict uniform } */
  VALUE (*v); /* { dg-verdict divergent } */
  VALUE (per_thread); /* { dg-verdict divergent } */
}

KERNEL
atomics (int *p)
{
  /* Nobody can wait for a result that is not used.  */
  __atomic_fetch_add (p + 1, 1, __ATOMIC_RELAXED);
  VALUE (*p); /* { dg-verdict uniform } */
  VALUE (__atomic_fetch_add (p, 1, __ATOMIC_RELAXED)); /* { dg-verdict divergent } */
  VALUE (__sync_val_compare_and_swap (p, 0, 1)); /* { dg-verdict divergent } */
  VALUE (__atomic_load_n (p, __ATOMIC_ACQUIRE)); /* { dg-verdict divergent } */
  VALUE (*p); /* { dg-verdict divergent } */
}

KERNEL
own_arrays (int u, int *p)
{
  int same[4] = { u, u + 1, 5, 7 }, value[4] = { 0 }, index[4] = { 0 };
  int control[4] = { 0 };
  value[u & 3] = LANE;
  index[LANE & 3] = u;
  if (p[LANE])
    control[u & 3] = u;
  VALUE (same[p[0]]); /* { dg-verdict uniform } */
  VALUE (same[LANE & 3]); /* { dg-verdict divergent } */
  VALUE (value[p[0]]); /* { dg-verdict divergent } */
  VALUE (index[p[0]]); /* { dg-verdict divergent } */
  VALUE (control[p[0]]); /* { dg-verdict divergent } */
}

KERNEL
aggregates (struct pair given, struct pair *p)
{
  struct pair same = p[given.a], own = p[LANE];
  VALUE (same.b); /* { dg-verdict uniform } */
  VALUE (own.b); /* { dg-verdict divergent } */
}

KERNEL
pointer_to_own (int u, int *p)
{
  int a[2] = { LANE, LANE };
  int *q = u ? a : p;
  VALUE (q[p[0]]); /* { dg-verdict divergent } */
  VALUE (*(int *) reconv_broadcast ((long) q)); /* { dg-verdict divergent } */
  VALUE (*reconv_assume_uniform (q)); /* { dg-verdict divergent } */
  VALUE (p[1]); /* { dg-verdict uniform } */
}

KERNEL
uniform_through_pointer (int u, int *p)
{
  int a[8], sum = 0;
  __builtin_memcpy (a, p, sizeof a);
  for (int *q = a; q < a + u; q++)
    sum += *q;
  VALUE (sum); /* { dg-verdict uniform } */
}

KERNEL
address_in_shared_memory (int u, int **q)
{
  int own = LANE;
  q[u] = &own;
  VALUE (*q[0]); /* { dg-verdict divergent } */
  VALUE (q[0]); /* { dg-verdict uniform } */
}

KERNEL
changed_out_of_sight (int u, int *p)
{
  int lent = u, kept[2] = { u, p[0] };
  VALUE (p[u]); /* { dg-verdict uniform } */
  keep (&lent);
  VALUE (lent); /* { dg-verdict divergent } */
  VALUE (kept[u]); /* { dg-verdict uniform } */
  /* The call may have taken a lock.  */
  VALUE (p[u]); /* { dg-verdict divergent } */
}

KERNEL
variable_length (int n)
{
  int *a = __builtin_alloca (n * sizeof *a);
  for (int i = 0; i < n; i++)
    a[i] = LANE;
  VALUE (a[n / 2]); /* { dg-verdict divergent } */
}

/* A load stays the same while nothing is stored.  */
KERNEL
load_leaves_loop (int *p, int *q)
{
  int x, y, i = 0;
  do
    x = p[0];
  while (q[i++ + LANE]);
  VALUE (x); /* { dg-verdict uniform } */
  do
    y = p[0]++;
  while (q[i++ + LANE]);
  VALUE (y); /* { dg-verdict divergent } */
}
