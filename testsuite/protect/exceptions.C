/* Marks get on with exceptions.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-reconv-verify-each" } */
/* { dg-variants "-O0" "-O2 -g -fcompare-debug" "-O3 -ftracer -funroll-loops" "-O2 -flto" "-O2 -fsanitize=address,undefined" "-O2 -fprofile-generate" } */

static int calls;

static __attribute__ ((convergent, noinline)) int
collective (int value)
{
  if (++calls == 3)
    throw value;
  return value;
}

struct guard
{
  ~guard () { collective (0); }
};

int
main (int argc, char **)
{
  int sum = 0;
  for (int i = 0; i < argc + 3; i++)
    try
      {
	guard g;
	sum += i & 1 ? collective (10) : collective (1);
      }
    catch (int value)
      {
	sum += collective (value * 10);
      }
  return sum != 1 + 100 + 1 + 10 || calls != 9;
}

