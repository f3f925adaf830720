/* What a thread gets from the builtins of a gang, and what it should.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <reconv.h>
#include <stdio.h>

typedef struct { short a, b, c; } triple;

typedef struct
{
  int id, size, neighbour;
  int sum, scan;
  unsigned long most;
  float least, rounded;
  double from;
  __complex__ double turn;
  triple parts;
} view;

/* The operand of thread ID in GANG.  It has both signs.  */
#define INPUT(GANG, ID) (((ID) * 37 + (GANG) * 11) % 101 - 50)

/* Fill in this thread's element of VIEWS.  BOARD has an int for each thread,
   and all can see it.  */
#pragma acc routine seq
static inline void
look (view *views, int *board, int gang)
{
  int id = reconv_thread_id (), size = reconv_gang_size ();
  int x = INPUT (gang, id);
  view *v = &views[id];
  triple mine = { (short) x, (short) id, 3 };
  __complex__ double z = x;
  __imag__ z = id;

  v->id = id;
  v->size = size;
  v->sum = reconv_gang_reduce_add (x);
  v->scan = reconv_gang_scan_add (x);
  v->most = reconv_gang_reduce_max ((unsigned long) x << 20);
  v->least = reconv_gang_reduce_min (x / 2.0f);
  v->rounded = reconv_gang_reduce_add (x / 7.0f);
  v->from = reconv_gang_broadcast (x / 4.0, size - 1);
  v->turn = reconv_gang_scan_add (z);
  v->parts = reconv_gang_broadcast (mine, size / 2 + gang);
  board[id] = x;
  reconv_gang_sync ();
  v->neighbour = board[size - 1 - id];
  reconv_gang_sync ();
}

/* Check the VIEWS of GANG, print its size, and return how many are wrong.  */
static int
check (const view *views, int gang)
{
  int size = views[0].size, sum = 0, least = 99, wrong = size < 1;
  unsigned long most = 0;
  for (int id = 0; id < size; id++)
    {
      int x = INPUT (gang, id);
      sum += x;
      least = x < least ? x : least;
      most = (unsigned long) x << 20 > most ? (unsigned long) x << 20 : most;
    }
  for (int id = 0, scan = 0; id < size; id++)
    {
      const view *v = &views[id];
      int chosen = (size / 2 + gang) % size;
      scan += INPUT (gang, id);
      wrong += v->id != id || v->size != size || v->sum != sum
	       || v->scan != scan || v->most != most
	       || v->least != least / 2.0f || v->rounded != views[0].rounded
	       || __builtin_fabsf (v->rounded - sum / 7.0f) > 0.01f
	       || v->from != INPUT (gang, size - 1) / 4.0
	       || __real__ v->turn != scan
	       || __imag__ v->turn != id * (id + 1) / 2
	       || v->parts.a != INPUT (gang, chosen) || v->parts.b != chosen
	       || v->parts.c != 3
	       || v->neighbour != INPUT (gang, size - 1 - id);
    }
  if (gang == 0)
    printf ("%d ", size);
  return wrong;
}
