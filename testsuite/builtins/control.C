/* Builtins among setjmp, exceptions and destructors leave a valid function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-variants "-O0" "-Og -g -fnon-call-exceptions" "-O2 -fcompare-debug" } */

extern "C" {
#include <reconv.h>
}
#include <setjmp.h>

static jmp_buf buffer;

struct counter
{
  int &total;
  ~counter () { total += reconv_reduce_add (1); }
};

static __attribute__ ((noipa)) void
leave (int how)
{
  if (how == 1)
    throw how;
  if (how == 2)
    longjmp (buffer, 1);
}

static __attribute__ ((noipa)) int
run (int how)
{
  if (setjmp (buffer))
    return reconv_shuffle (30, 0);
  reconv_sync ();
  leave (how & 2);
  int total = 0;
  try
    {
      counter c = { total };
      leave (how);
      reconv_sync ();
      total += reconv_broadcast (10);
    }
  catch (int)
    {
      total += 20 * reconv_ballot (true);
    }
  return total;
}

int
main ()
{
  return run (0) != 11 || run (1) != 21 || run (2) != 30;
}
