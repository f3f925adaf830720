/* A collective that its callers cannot see.  */

#ifdef PLAIN_ASM
#define QUALIFIER
#else
#define QUALIFIER volatile
#endif

#pragma acc routine seq
int
ballot (int value)
{
  int mask = value;
  if (__builtin_acc_on_device (5))
    __asm__ QUALIFIER ("{ .reg .pred set; setp.ne.u32 set, %1, 0;"
	     " vote.ballot.b32 %0, set; }" : "=r" (mask) : "r" (value));
  return mask;
}
