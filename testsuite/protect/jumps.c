/* Marks get on with setjmp, computed goto and asm goto.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-reconv-verify-each" } */
/* { dg-variants "-O0" "-O2 -g -fcompare-debug" "-O3 -ftracer -funroll-loops" "-O2 -flto" "-O2 -fsanitize=address,undefined" "-O2 -fprofile-generate" } */
/* GCC 13 itself numbers the lines of a __builtin_setjmp differently with -g.  */
/* { dg-additional-options "-fno-compare-debug" { target gcc_13 } } */

#include <setjmp.h>

static jmp_buf env;
static void *builtin_env[5];
static int calls;

static __attribute__ ((convergent, noinline)) int
collective (int jump)
{
  calls++;
  if (jump == 1)
    longjmp (env, 1);
  if (jump == 2)
    __builtin_longjmp (builtin_env, 1);
  return calls;
}

/* Its marks are inlined into functions that call setjmp.  */
static inline void
rounds (int n, int jump)
{
  for (int i = 0; i < n; i++)
    if (i & 1)
      collective (i == 3 ? jump : 0);
}

static __attribute__ ((noinline)) void
library_setjmp (int n)
{
  if (!setjmp (env))
    rounds (n, 1);
  collective (0);
}

static __attribute__ ((noinline)) void
builtin_setjmp (int n)
{
  if (!__builtin_setjmp (builtin_env))
    rounds (n, 2);
  collective (0);
}

static __attribute__ ((noinline)) void
gotos (int n)
{
  static void *const steps[] = { &&again, &&done };
again:
  collective (0);
  __asm__ goto ("" : : : : done);
  goto *steps[--n == 0];
done:
  collective (0);
}

int
main (int argc, char **argv)
{
  library_setjmp (argc + 7);
  builtin_setjmp (argc + 7);
  gotos (argc + 2);
  return calls != 3 + 3 + 4;
}

