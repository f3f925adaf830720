/* The builtins of a gang in OpenMP, where it is the current team: inside and
   outside simd loops, beside libgomp's barriers, and on the host.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fopenmp -Wall -Wextra -Wno-unknown-pragmas" } */

#include "gang.h"

enum { GANGS = 2, CASES = 5 };
static view views[CASES][GANGS][128], inner[3][GANGS][32];
static int boards[4][GANGS][128];

/* This finds the size of its warp at run time.  */
static __attribute__ ((noinline)) void
either (view *views, int *board, int gang)
{
  look (views, board, gang);
}

#define IN_LANES(...)							\
  _Pragma ("omp simd") for (int lane = 0; lane < 32; lane++)		\
    if (lane < reconv_warp_size ())					\
      __VA_ARGS__

int
main (void)
{
#pragma omp target teams distribute num_teams(GANGS) thread_limit(4) \
  map(views, inner, boards)
  for (int gang = 0; gang < GANGS; gang++)
    {
      int *board = boards[3][gang];
      look (views[0][gang], board, gang);
#pragma omp parallel num_threads(3)
      {
	look (views[1][gang], board, gang);
#pragma omp barrier
	IN_LANES (look (views[2][gang], board, gang));
	either (views[3][gang], board, gang);

	/* One thread is in a team of its own, while the others wait.  */
	int thread = reconv_thread_id ();
	if (thread == 1)
#pragma omp parallel num_threads(1)
	  IN_LANES (look (inner[thread][gang], boards[thread][gang], gang));
	IN_LANES (either (views[4][gang], board, gang));
      }
    }

  int wrong = 0;
  for (int gang = 0; gang < GANGS; gang++)
    {
      for (int i = 0; i < CASES; i++)
	wrong += check (views[i][gang], gang);
      wrong += check (inner[1][gang], gang);
    }
  printf ("wrong %d\n", wrong);
  return wrong != 0;
}

/* { dg-output "^1 3 3 3 3 1 wrong 0" } */
/* { dg-final { model-run -output "^1 3 96 3 96 32 wrong 0" } } */
/* { dg-final { with-options -O0 { model-run -output "^1 3 3 3 3 1 wrong 0" } } } */
