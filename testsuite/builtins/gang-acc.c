/* The builtins of a gang in OpenACC, for workers and for long vectors, beside
   the barriers and the shared memory that GCC uses for its own ends.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-fopenacc -Wall -Wextra" } */
/* { dg-variants "-O0" "-O2 -g -foffload-options=-misa=sm_80" } */

#include "gang.h"

#define PRAGMA(...) _Pragma (#__VA_ARGS__)

enum { GANGS = 3 };
static view views[GANGS][1024];

/* Run LOOPS, which count to TOTAL, in gangs of WORKERS and LENGTH lanes.  */
#define TRY(WORKERS, LENGTH, LOOPS)					\
  {									\
    int totals[GANGS];							\
    PRAGMA (acc parallel loop gang num_gangs (2) num_workers (WORKERS)	\
	    vector_length (LENGTH) copyout (views, totals))		\
    for (int gang = 0; gang < GANGS; gang++)				\
      {									\
	int board[1024], total = 0;					\
	LOOPS (WORKERS, LENGTH)						\
	totals[gang] = total;						\
      }									\
    for (int gang = 0; gang < GANGS; gang++)				\
      wrong += check (views[gang], gang)				\
	       + (totals[gang] != WORKERS * LENGTH);			\
  }

#define BODY { look (views[gang], board, gang); total++; }

#define VECTOR(WORKERS, LENGTH)						\
  PRAGMA (acc loop vector reduction (+ : total))			\
  for (int i = 0; i < LENGTH; i++)					\
    BODY

#define COMBINED(WORKERS, LENGTH)					\
  PRAGMA (acc loop worker vector reduction (+ : total))			\
  for (int i = 0; i < WORKERS * LENGTH; i++)				\
    BODY

#define NESTED(WORKERS, LENGTH)						\
  PRAGMA (acc loop worker reduction (+ : total))			\
  for (int w = 0; w < WORKERS; w++)					\
    VECTOR (WORKERS, LENGTH)

int
main (void)
{
  int wrong = 0;
  TRY (1, 32, VECTOR)
  TRY (1, 96, VECTOR)
  TRY (4, 32, COMBINED)
  TRY (32, 32, NESTED)
  TRY (15, 64, NESTED)
  printf ("wrong %d\n", wrong);
  return wrong != 0;
}

/* { dg-output "^1 1 1 1 1 wrong 0" } */
/* { dg-final { model-run -output "^32 96 128 1024 960 wrong 0" } } */
