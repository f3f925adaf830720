/* Let each lane of several warps and gangs take one lock.
   SPDX-License-Identifier: GPL-3.0-or-later */

int
main (void)
{
  int lock = 0, total = 0;
#pragma acc parallel loop gang worker vector num_gangs(2) num_workers(2)      \
    vector_length(32) copy(lock, total)
  for (int i = 0; i < 128; i++)
    {
      while (__atomic_exchange_n (&lock, 1, __ATOMIC_ACQUIRE))
	continue;
      *(volatile int *) &total += 1;
      __atomic_store_n (&lock, 0, __ATOMIC_RELEASE);
    }
  return total != 128;
}
