/* OpenMP inside and outside simd, as the nvptx compiler sees it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link } */
/* { dg-options "-w -fplugin-arg-reconv-dump=divergence -fopenmp" } */
/* { dg-variants "-O1" "-O2" } */

#include "verdict.h"

#include <omp.h>

#pragma omp declare target
NOINLINE void
from_simd (int i, int n, int *p)
{
  HERE (); /* { dg-verdict whole } */
  VALUE (n); /* { dg-verdict uniform } */
  VALUE (i); /* { dg-verdict divergent } */
  VALUE (__atomic_fetch_add (p, 1, __ATOMIC_RELAXED)); /* { dg-verdict divergent } */
}

NOINLINE void
from_outside (int *p)
{
  HERE (); /* { dg-verdict whole } */
  VALUE (__atomic_fetch_add (p, 1, __ATOMIC_RELAXED)); /* { dg-verdict uniform } */
}
#pragma omp end declare target

void
simd (int n, int *p)
{
#pragma omp target map(p[:99])
  {
    int sum = 0;
    VALUE (__atomic_fetch_add (p, 1, __ATOMIC_RELAXED)); /* { dg-verdict uniform } */
#pragma omp simd reduction(+ : sum)
    for (int i = 0; i < 64; i++)
      {
	HERE (); /* { dg-verdict whole } */
	VALUE (p[i]); /* { dg-verdict divergent } */
	from_simd (i, n, p);
	sum += p[i];
      }
    VALUE (sum); /* { dg-verdict uniform } */
#pragma omp simd
    for (int i = 0; i < n; i++)
      HERE (); /* { dg-verdict partial } */
    HERE (); /* { dg-verdict whole } */
    from_outside (p);
  }
}

/* A thread is a whole warp.  */
void
threads (int n, int *p)
{
#pragma omp target teams
  VALUE (omp_get_team_num ()); /* { dg-verdict "divergent (gang)" } */
#pragma omp target
#pragma omp parallel
  {
    VALUE (omp_get_thread_num ()); /* { dg-verdict "divergent (gang worker)" } */
    HERE (); /* { dg-verdict whole } */
    if (n > 3)
      HERE (); /* { dg-verdict "partial (gang)" } */
    if (omp_get_thread_num () == n)
      HERE (); /* { dg-verdict "partial (gang worker)" } */
#pragma omp task
    HERE (); /* { dg-verdict "partial (gang worker)" } */
  }
}

/* An asm can tell the lanes of a thread apart.  */
void
lanes_outside_simd (int n)
{
#pragma omp target
  {
    int lane = 0;
    if (__builtin_acc_on_device (5))
      __asm__ volatile ("mov.u32 %0, %%laneid;" : "=r"(lane));
    VALUE (lane); /* { dg-verdict divergent } */
    VALUE (n); /* { dg-verdict uniform } */
    if (lane < n)
      HERE (); /* { dg-verdict partial } */
  }
}

int
main (void)
{
  return 0;
}
