/* The frame of a test that defines KERNEL, which 32 lanes run on the model
   with n == 7 and 256 shared ints at p.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifdef PLAIN_ASM
#define QUALIFIER
#else
#define QUALIFIER volatile
#endif

#ifdef _OPENACC
#define DEVICE _Pragma ("acc routine seq")
#else
#define DEVICE
#endif

#define HELPER DEVICE static __attribute__ ((noinline))
#define KERNEL DEVICE __attribute__ ((noipa)) unsigned k (int lane, int n, int *p)

/* The lanes that arrive together and have a nonzero VALUE.  The host's
   assembler is given only the comment.  */
DEVICE static inline __attribute__ ((always_inline)) unsigned
vote (unsigned value)
{
  unsigned mask;
  __asm__ QUALIFIER ("{ //|\n .reg .pred set; setp.ne.u32 set, %1, 0;"
		     " vote.ballot.b32 %0, set; }"
		     : "=r" (mask) : "r" (value));
  return mask;
}

#ifdef __cplusplus
extern "C" unsigned k (int, int, int *);
#endif
DEVICE unsigned k (int, int, int *);

int
main (int argc, char **argv)
{
  int shared[256] = { 0 }, n = argc + 6;
  unsigned results[32];
#pragma acc parallel loop vector vector_length (32) copy (shared) copyout (results)
#pragma omp target simd map (shared) map (from: results)
  for (int lane = 0; lane < 32; lane++)
    results[lane] = k (lane, n, shared);
  return results[0] == 0xbad;
}
