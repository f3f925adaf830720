/* What the whole programs have in common.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <reconv.h>
#include <stdio.h>

#define PRAGMA(...) _Pragma (#__VA_ARGS__)

/* REGION starts one gang or team, LANES a loop over its lanes, and WARP both.
   DEVICE goes before a function that they call.  */
#ifdef _OPENACC
#define REGION(...)							\
  PRAGMA (acc parallel num_gangs (1) vector_length (32) copy (__VA_ARGS__))
#define LANES PRAGMA (acc loop vector)
#define WARP(...)							\
  PRAGMA (acc parallel loop vector vector_length (32) copy (__VA_ARGS__))
#define DEVICE PRAGMA (acc routine seq)
#else
#define REGION(...) PRAGMA (omp target map (__VA_ARGS__))
#define LANES PRAGMA (omp simd)
#define WARP(...) PRAGMA (omp target simd map (__VA_ARGS__))
#define DEVICE
#endif

#define NOINLINE __attribute__ ((noinline))

static int wrong __attribute__ ((unused));

/* Check that element I of the 32 in ARRAY is VALUE, an expression of I.  */
#define EXPECT(ARRAY, VALUE)						\
  for (int i = 0; i < 32; i++)						\
    if ((ARRAY)[i] != (VALUE) && wrong++ < 10)				\
      printf ("line %d, lane %d: %g\n", __LINE__, i, (double) (ARRAY)[i])
