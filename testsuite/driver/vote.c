/* A kernel called NAME whose vote stock GCC copies into both arms of the
   first test.  Each copy shows in the PTX as "vote of NAME".
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define QUOTE(x) #x
#define STRING(x) QUOTE (x)

/* Return whether the last lane's vote was counted.  */

int
NAME (int *data)
{
  unsigned votes[32];
#pragma acc parallel loop vector vector_length(32) copy(data[0:2], votes)
  for (int lane = 0; lane < 32; lane++)
    {
      unsigned v = 1;
      if (lane == 0)
	v = data[0];
      if (__builtin_acc_on_device (5 /* acc_device_nvidia */))
	__asm__ volatile ("{ .reg .pred p; setp.ne.u32 p, %0, 0;"
			  " vote.ballot.b32 %0, p; } // vote of " STRING (NAME)
			  : "+r" (v));
      if (lane == 0)
	data[1] = v;
      votes[lane] = v;
    }
  return votes[31] != 0;
}
