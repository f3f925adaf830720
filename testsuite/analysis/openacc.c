/* OpenACC's axes and modes, as the nvptx compiler sees them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link } */
/* { dg-options "-w -fplugin-arg-reconv-dump=divergence -fopenacc" } */
/* { dg-variants "-O0" "-O2" } */

#include "verdict.h"

#include <openacc.h>

#define POSITION(AXIS) __builtin_goacc_parlevel_id (AXIS)

#pragma acc routine seq
NOINLINE void
from_whole_loop (int i, int n)
{
  HERE (); /* { dg-verdict whole } */
  VALUE (n); /* { dg-verdict uniform } */
  VALUE (i); /* { dg-verdict divergent } */
  VALUE (i / 32); /* { dg-verdict uniform } */
}

#pragma acc routine seq
NOINLINE void
from_ragged_loop (void)
{
  HERE (); /* { dg-verdict partial } */
}

#pragma acc routine seq
NOINLINE void
from_single_mode (int *p)
{
  HERE (); /* { dg-verdict partial } */
  VALUE (__atomic_fetch_add (p, 1, __ATOMIC_RELAXED)); /* { dg-verdict uniform } */
}

#pragma acc routine vector
NOINLINE void
vector_routine (int n, int *p)
{
  VALUE (n); /* { dg-verdict "divergent (worker)" } */
  HERE (); /* { dg-verdict partial } */
#pragma acc loop vector
  for (int i = 0; i < 64; i++)
    {
      HERE (); /* { dg-verdict whole } */
      VALUE (n); /* { dg-verdict "divergent (worker)" } */
      VALUE (i); /* { dg-verdict "divergent (lane)" } */
    }
}

void
axes (int n, int *p)
{
#pragma acc parallel num_gangs(4) num_workers(4) vector_length(32) copy(p[:99])
  {
    VALUE (POSITION (0)); /* { dg-verdict "divergent (gang)" } */
    VALUE (POSITION (1) + POSITION (2)); /* { dg-verdict "uniform" } */
    HERE (); /* { dg-verdict "partial (worker lane)" } */
    int ticket = __atomic_fetch_add (p, 1, __ATOMIC_RELAXED);
#pragma acc loop worker
    for (int w = 0; w < n; w++)
      {
	VALUE (w); /* { dg-verdict "divergent (worker)" } */
	VALUE (ticket); /* { dg-verdict "divergent (gang)" } */
#pragma acc loop vector
	for (int i = 0; i < 32 * n; i++)
	  {
	    VALUE (i + w); /* { dg-verdict "divergent (worker lane)" } */
	    VALUE (ticket); /* { dg-verdict "divergent (gang)" } */
	    HERE (); /* { dg-verdict "partial (worker)" } */
	  }
      }
  }
}

void
trip_counts (int n, int *p)
{
#pragma acc parallel loop vector
  for (int i = 0; i < n; i++)
    {
      HERE (); /* { dg-verdict partial } */
      from_ragged_loop ();
    }
#pragma acc parallel loop vector
  for (unsigned i = 0; i < 256; i++)
    {
      HERE (); /* { dg-verdict whole } */
      from_whole_loop (i, n);
    }
#pragma acc parallel loop gang worker vector
  for (int i = 0; i < 32 * n; i++)
    {
      HERE (); /* { dg-verdict whole } */
      from_whole_loop (i & 1023, n);
    }
#pragma acc parallel loop gang vector
  for (int i = 0; i < 48; i++)
    HERE (); /* { dg-verdict partial } */
#pragma acc parallel loop
  for (long i = 0; i < 4096; i++)
    HERE (); /* { dg-verdict whole } */
}

/* A vector of four warps.  */
void
long_vector (int n, int *p)
{
#pragma acc parallel loop vector vector_length(128)
  for (int i = 0; i < 160; i++)
    {
      VALUE (i); /* { dg-verdict "divergent (worker lane)" } */
      VALUE (i / 32); /* { dg-verdict "divergent (worker)" } */
      VALUE (i - LANE); /* { dg-verdict "divergent (worker)" } */
      HERE (); /* { dg-verdict "partial (worker)" } */
    }
}

/* A fork copies the frame, and each lane then has its own.  */
void
frames (int n, int *p)
{
#pragma acc parallel copy(p[:99])
  {
    int copied[2] = { n, p[0] };
#pragma acc loop vector
    for (int i = 0; i < 32; i++)
      {
	int own[2] = { i, i };
	VALUE (copied[n]); /* { dg-verdict uniform } */
	VALUE (own[n]); /* { dg-verdict divergent } */
	VALUE (p[n]); /* { dg-verdict uniform } */
      }
  }
}

void
routines (int n, int *p)
{
#pragma acc parallel copy(p[:99])
  from_single_mode (p);
#pragma acc parallel loop worker copy(p[:99])
  for (int w = 0; w < n; w++)
    vector_routine (w, p);
}

void
on_device (int n, int *p)
{
#pragma acc parallel loop vector copy(p[:99])
  for (int i = 0; i < 32; i++)
    {
      VALUE (__builtin_acc_on_device (acc_device_nvidia) ? n : i); /* { dg-verdict uniform } */
      VALUE (__builtin_acc_on_device (acc_device_host) ? n : i); /* { dg-verdict divergent } */
    }
}

int
main (void)
{
  return 0;
}
