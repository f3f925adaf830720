/* The start of every generated ordinary program: its memory, its fixed
   routines and its main function.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define MIN(A, B) ((A) < (B) ? (A) : (B))
#define MAX(A, B) ((A) > (B) ? (A) : (B))

/* Conversions to and from unsigned.  Signed and floating-point values are
   small, so that their sums neither overflow nor round.  */
#define WIDE(U) ((U) * 0x9e3779b97f4a7c15)
#define REAL(U) (((int) ((U) % 64) - 32) * 0.25f)
#define COMPLEX(U) __builtin_complex (REAL (U), REAL ((U) / 64))
#define OF_WIDE(X) ((unsigned) ((X) ^ (X) >> 32))
#define OF_REAL(X) ((unsigned) (int) ((X) * 4))
#define OF_COMPLEX(X) (OF_REAL (__real__ (X)) * 5 + OF_REAL (__imag__ (X)))
#define OF_RECORD(X) (OF_REAL ((X).d) + (X).u + (X).v[1])

struct record
{
  double d;
  unsigned u, v[3];
};

/* See the table of arrays in program.c.  */
struct memory
{
  unsigned in[5][3][160], a[5][3][160], b[5][3][160];
  unsigned char c[5][3][160];
  double d[5][3][160];
  unsigned y[5][3];
  float f[5][3];
  struct record r[5][3];
  unsigned long z[5];
  unsigned counts[5];
  double sums[5];
  struct record records[8];
  unsigned tickets[2];
};

#pragma acc routine seq
static inline unsigned
mix (unsigned x)
{
  return x * 2654435761u >> 7;
}

/* GCC can find that this is const, and that PEEK is pure.  */
#pragma acc routine seq
__attribute__ ((noinline)) unsigned
steps (unsigned x)
{
  return x % 3 ? x / 3 : x * 5 + 1;
}

#pragma acc routine seq
__attribute__ ((noinline)) unsigned
peek (const unsigned *p)
{
  return *p + 1;
}

#pragma acc routine seq
static inline unsigned
swap (unsigned *p, unsigned x)
{
  unsigned old = *p;
  *p = x;
  return old;
}

#pragma acc routine seq
__attribute__ ((noipa)) unsigned
bump (unsigned *p, unsigned x)
{
  return *p += x | 1;
}

struct kernel
{
  unsigned seed;
  unsigned (*run) (struct memory *m, int n);
};

/* The kernels, up to one that is null.  */
extern const struct kernel kernels[];

static void
fill (struct memory *m)
{
  unsigned x = 1;
  for (int i = 0; i < 5; i++)
    for (int w = 0; w < 3; w++)
      for (int j = 0; j < 160; j++)
	{
	  m->in[i][w][j] = x = mix (x) + j;
	  m->a[i][w][j] = m->y[i][w] = x = mix (x) + j;
	  m->b[i][w][j] = m->c[i][w][j] = x = mix (x) + j;
	  m->d[i][w][j] = m->f[i][w] = REAL (x / 8);
	  m->records[j % 8] = (struct record) { REAL (x), x, { i, x / 8, j } };
	}
}

/* Print a hash of the SIZE bytes at DATA, as NAME.  */

static void
print_hash (const char *name, const void *data, size_t size)
{
  unsigned long hash = 0;
  for (size_t at = 0; at < size; at += 4)
    {
      unsigned word;
      __builtin_memcpy (&word, (const char *) data + at, 4);
      hash = WIDE (hash ^ hash >> 29 ^ word);
    }
  printf (" %s=%lx", name, hash >> 32);
}

/* Skip as many kernels as the argument says, and print a line for each of the
   others.  */

int
main (int argc, char **argv)
{
  static struct memory start, memory, *m = &memory;
  fill (&start);
  long skipped = argc > 1 ? strtol (argv[1], NULL, 10) : 0;
  for (const struct kernel *k = kernels + skipped; k->run; k++)
    {
      unsigned result;
      memory = start;
#pragma acc data copy(memory)
      result = k->run (m, 33 + k->seed % 16);
      printf ("%u result=%x", k->seed, result);
#define PRINT(NAME) print_hash (#NAME, m->NAME, sizeof m->NAME)
      PRINT (a), PRINT (b), PRINT (c), PRINT (d), PRINT (y), PRINT (f);
      PRINT (r), PRINT (z), PRINT (counts), PRINT (sums), PRINT (tickets);
      putchar ('\n');
      fflush (stdout);
    }
  return 0;
}
