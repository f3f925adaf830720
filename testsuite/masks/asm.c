/* An asm gets the mask of the contract for `activemask', and a sync if it has
   no mask.  */
/* { dg-do link } */
/* { dg-variants "-O1 -fopenacc" "-O2 -fopenmp" } */
/* { dg-additional-options "-foffload-options=-mptx=6.3" } */

#include "../programs/check.h"

#define PTX(...) if (__builtin_acc_on_device (5)) asm volatile (__VA_ARGS__)

DEVICE NOINLINE __attribute__ ((convergent)) static unsigned
old_ballot (void)
{
  unsigned lanes = 0;
  PTX ("{ .reg .pred p; setp.eq.u32 p, 0, 0; vote.ballot.b32 %0, p; }" : "=r" (lanes));
  return lanes;
}

int
main (int argc, char **argv)
{
  unsigned alone[32], twice[32], old[32], guarded[32], looped[32], left[32];
  int work[32];
  WARP (alone, twice, old, guarded, work)
  for (int i = 0; i < 32; i++)
    if (i % 4)
      {
	volatile int *slot = &work[i];
	int a = 0;
	unsigned b = 0;
	if (i & 8)
	  *slot = 1;
	PTX ("activemask.b32 %0;" : "=r" (a));
	alone[i] = a;
	if (i & 16)
	  *slot = 2;
	PTX ("{ .reg .b32 m; /* activemask.b32 m; */\r\n activemask.b32\tm ;"
	     " shfl.sync.idx.b32 %0, %2, 31, 31, m; activemask.b32 %1; }"
	     : "=&r" (a), "=&r" (b) : "r" (i) : "memory");
	twice[i] = a + b;
	if (i & 4)
	  *slot = 3;
	old[i] = old_ballot ();
	if (i & 2)
	  *slot = 4;
	b = 0;
	PTX ("{ .reg .pred p; setp.ne.u32 p, %1, 0; @p activemask.b32 %0; }"
	     : "+r" (b) : "r" (i & 1));
	guarded[i] = b;
      }
    else
      alone[i] = twice[i] = old[i] = guarded[i] = 0;

  /* An asm with a loop of its own, and one that closes the source's.  */
  WARP (looped, left)
  for (int i = 0; i < 32; i++)
    {
      unsigned seen = 0, rounds = i % 4 + 1;
      PTX ("{ .reg .pred p; .reg .b32 m; again%=: activemask.b32 m;"
	   " setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, m;"
	   " sub.u32 %1, %1, 1; setp.ne.u32 p, %1, 0; @p bra again%=; }"
	   : "=r" (seen), "+r" (rounds));
      looped[i] = seen;
    top:
      if (rounds++ == i % 4)
	{
	  left[i] = reconv_active_mask ();
	  continue;
	}
      if (__builtin_acc_on_device (5))
	asm goto ("bra %l0;" : : : : top);
    }
  EXPECT (looped, (0xf << i % 4 & 0xf) * 0x11111111u);
  EXPECT (left, 0x11111111u << i % 4);
  EXPECT (alone, i % 4 ? 0xeeeeeeee : 0);
  EXPECT (twice, i % 4 ? 0xeeeeeeee + 31 : 0);
  EXPECT (old, i % 4 ? 0xeeeeeeee : 0);
  EXPECT (guarded, i % 2 ? 0xaaaaaaaa : 0);
  return wrong;
}

/* { dg-final { model-run } } */
/* { dg-final { with-options -fplugin-arg-reconv-disable=masks { model-run-fails } } } */
