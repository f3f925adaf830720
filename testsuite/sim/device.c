/* Use the device's libraries and its whole grid, and compare with the host.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PRAGMA(...) _Pragma (#__VA_ARGS__)
#ifdef _OPENACC
#define ROUTINE PRAGMA (acc routine seq)
#define ALONE(...) PRAGMA (acc parallel num_gangs (1) copyin (__VA_ARGS__))
#define EVERYWHERE(...)                                                       \
  PRAGMA (acc parallel loop gang worker vector num_gangs (7) num_workers (3)  \
	      vector_length (128) copy (__VA_ARGS__) reduction (+ : sum))
#else
#define ROUTINE
#define ALONE(...) PRAGMA (omp target map (to : __VA_ARGS__))
#define EVERYWHERE(...)                                                       \
  PRAGMA (omp target teams distribute parallel for simd map (__VA_ARGS__) \
	      reduction (+ : sum))
#endif

enum
{
  COUNT = 1000
};

typedef int pair __attribute__ ((vector_size (8)));

/* Return a number that takes libm, the heap and a vector register.  */

ROUTINE __attribute__ ((noinline)) static double
work (int i)
{
  pair *volatile block = malloc (sizeof (pair));
  *block = (pair){ i, 3 };
  pair both = *block + (pair){ 1, i };
  free (block);
  return (pow (both[0], 0.3) + sinf ((float) both[1]) + fmod (i, 7.5)
	  + (double) lround (i / 3.0));
}

int
main (void)
{
  double results[COUNT];
  long sum = 0;
  EVERYWHERE (results)
  for (int i = 0; i < COUNT; i++)
    {
      results[i] = work (i);
      sum += i;
    }
  int wrong = sum != COUNT * (COUNT - 1) / 2;
  for (int i = 0; i < COUNT; i++)
    wrong += !(fabs (results[i] - work (i)) < 1e-6);

  char word[8] = "host";
  ALONE (word)
  {
    word[0] = 'l';
    printf ("[%5s|%-4d|%+.2f|%#llx|%c|%*.*s|%hhd|%%]\n", word, -7, 1.005e2,
	    1ULL << 40, 'c', 4, 2, word, 257);
  }
  printf ("%s, wrong %d\n", word, wrong);
  return 0;
}
