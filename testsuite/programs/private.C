/* A local of a simd loop's body, or of a helper inlined there, belongs to its
   lane.  So do the temporaries that only expansion makes.  */
/* { dg-do link } */
/* { dg-options "-fopenmp -foffload-options=-lm" } */
/* { dg-variants "-O1" "-O2 -g" "-O3" } */

#include <math.h>
#include <string.h>
#include "check.h"

struct pair { double v; long i; };
typedef int v4 __attribute__ ((vector_size (16)));
struct large { int w[80]; };

static inline pair
swap_words (pair x)
{
  int w[4];
  memcpy (w, &x, sizeof x);
  for (int k = 0; k < 4; k++)
    w[k] = reconv_shuffle_xor (w[k], 1);
  memcpy (&x, w, sizeof x);
  return x;
}

static inline int
pick (int i, int n)
{
  int a[4] = { i, i, i, i }, b[4] = { -i, -i, -i, -i };
  return (n > 5 ? b : a)[n & 3];
}

__attribute__ ((noipa)) pair bump (pair x) { x.i += 100; return x; }
__attribute__ ((noipa)) _Complex double next (_Complex double x) { return x + 1; }
__attribute__ ((noipa)) long high (__int128 x) { return x >> 64; }
#if __GNUC__ < 15
__attribute__ ((noipa)) v4 twice (v4 x) { return x * 2; }
#else
/* Stock GCC crashes on an offloaded function that returns a vector.  */
__attribute__ ((noipa)) int first (v4 x) { return x[0]; }
#define twice(...) (v4 { 2 * first (__VA_ARGS__) })
#endif
__attribute__ ((noipa)) int last (large x) { return x.w[79] + x.w[0]; }

__attribute__ ((noipa)) int
deep (int i, int n)
{
  volatile int w[100];
  for (int k = 0; k < 100; k++)
    w[k] = i;
  return w[n];
}

#define CASE(VALUE, ...)						\
  WARP (r)								\
  for (int i = 0; i < 32; i++)						\
    {									\
      __VA_ARGS__;							\
    }									\
  EXPECT (r, VALUE)

int
main (int n, char **)
{
  long r[32];
  CASE (i ^ 1, r[i] = swap_words (pair { 1.0 * i, i }).i);
  CASE (2 * i, r[i] = 0; for (int k = 0; k <= n; k++) r[i] += pick (i, n + k));
  CASE (i % 4 == 1, unsigned w[4] = {}; w[i & 3] = 1; r[i] = w[n & 3]);
  CASE (i + 100, r[i] = bump (pair { 0, i }).i);
  CASE (i + 1, r[i] = __real__ next (i));
  CASE (i, r[i] = high (__int128 (i) << 64));
  CASE (2 * i, large x; for (int &w : x.w) w = i; r[i] = last (x));
  CASE (i, r[i] = deep (i, n));
  CASE (i, r[i] = (__int128 (i) << 70) / (n + 3) >> 68);
  CASE (2 * i, r[i] = twice (v4 { i, 1, 2, n })[0]);
  CASE (i, double x = sin (i * .01), y = cos (i * .01); r[i] = lround (100 * atan2 (x, y)));
  CASE (i & 4 ? i : 0, long s = 0; if (i & 4) [&] { s = i; }(); r[i] = s);
  return wrong != 0;
}

/* { dg-final { model-run } } */
/* { dg-final { with-options -fstack-reuse=none { without-protection { model-run-fails } } } } */
