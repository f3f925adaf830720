/* From sm_70 on, lanes can take a lock in turn, and then read different values
   at one address.  */
/* { dg-do link } */
/* { dg-options "-foffload-options=-misa=sm_80" } */
/* { dg-variants "-O2 -fopenacc" "-O2 -fopenmp" } */

#include "check.h"

#define LOCK(P) while (__atomic_exchange_n (P, 1, __ATOMIC_ACQUIRE))
#define UNLOCK(P) __atomic_store_n (P, 0, __ATOMIC_RELEASE)

DEVICE NOINLINE static void take (int *lock) { LOCK (lock); }
DEVICE NOINLINE static int next (int *count) { return (*count)++; }

DEVICE NOINLINE static int
sum_and_release (int *lock, int *count)
{
  int ticket = (*count)++;
  UNLOCK (lock);
  return reconv_reduce_add (ticket);
}

#define CASE(...)							\
  {									\
    int lock[1] = { 0 }, count[1] = { 0 }, r[32];			\
    WARP (lock, count, r)						\
    for (int i = 0; i < 32; i++)					\
      {									\
	int ticket;							\
	__VA_ARGS__;							\
      }									\
    EXPECT (r, 496);							\
  }
#define SUM r[i] = reconv_reduce_add (ticket)

int
main (void)
{
  CASE (LOCK (lock); ticket = count[0]++; UNLOCK (lock); SUM)
  CASE (take (lock); ticket = count[0]++; UNLOCK (lock); SUM)
  CASE (LOCK (lock); ticket = next (count); UNLOCK (lock); SUM)
  CASE (LOCK (lock); r[i] = sum_and_release (lock, count))
  CASE (while (*(volatile int *) lock != i); ticket = count[0]++;
	__atomic_thread_fence (__ATOMIC_SEQ_CST);
	*(volatile int *) lock = i + 1; SUM)
  return wrong != 0;
}

/* { dg-final { model-run -rules independent } } */
