/* Preloaded into a compiler: the time and memory of the first analysis.
   SPDX-License-Identifier: GPL-3.0-or-later

   The `stats' argument reads the thread's clock just before and just after the
   analysis.  At the second reading this prints the microseconds between them
   and the most heap that was added meanwhile, in bytes, and ends the process:
   GCC's own passes take minutes on the larger shapes.  The heap is watched
   only if WATCH_HEAP is set, since that takes time.  */

#define _GNU_SOURCE /* NOLINT */

#include <malloc.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

void __libc_free (void *memory); /* NOLINT */

static bool started, watching;
static size_t heap_at_start, heap_at_peak;

/* The bytes of the heap that are in use.  */

static size_t
heap_in_use (void)
{
  struct mallinfo2 heap = mallinfo2 ();
  return heap.uordblks + heap.hblkhd;
}

/* Note the size of the heap, if it is the greatest so far.  */

static void
watch (void)
{
  size_t size = watching ? heap_in_use () : 0;
  if (size > heap_at_peak)
    heap_at_peak = size;
}

/* The heap is at a peak just before it shrinks.  */

void
free (void *memory) /* NOLINT */
{
  watch ();
  __libc_free (memory);
}

int
clock_gettime (clockid_t clock, struct timespec *now) /* NOLINT */
{
  static struct timespec start;
  bool ours = clock == CLOCK_THREAD_CPUTIME_ID;
  if (ours && !started && getenv ("WATCH_HEAP"))
    {
      watching = true;
      heap_at_peak = heap_at_start = heap_in_use ();
    }
  int status = (int) syscall (SYS_clock_gettime, clock, now);
  if (ours && started)
    {
      watch ();
      printf ("%ld %zu\n",
	      (now->tv_sec - start.tv_sec) * 1000000
		  + (now->tv_nsec - start.tv_nsec) / 1000,
	      heap_at_peak - heap_at_start);
      (void) fflush (stdout);
      _exit (0);
    }
  if (ours)
    {
      started = true;
      start = *now;
    }
  return status;
}
