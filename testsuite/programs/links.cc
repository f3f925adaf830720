/* Helpers without a directive, which stock GCC inlines or deletes.  links.test
   builds this twice, once with -DLIBRARY.  */

#pragma acc routine seq
int twice (int) __attribute__ ((const));

struct norm
{
  float s;
  norm (const float *p, int n)
  {
    float t = 0;
#pragma omp simd reduction(+ : t)
    for (int i = 0; i < n; i++)
      t += p[i] * p[i];
    s = t;
  }
};

static float
length (const float *p, int n)
{
  float r;
#pragma omp target map(to : p[0 : n]) map(from : r)
  r = norm (p, n).s;
  return r;
}

#ifdef LIBRARY
int twice (int x) { return 2 * x; }
#pragma omp declare target (twice)
float other_length (const float *p, int n) { return length (p, n); }
#else
float other_length (const float *p, int n);
int on_the_host;
int nowhere (int) __attribute__ ((const));

static inline int poly (int n) { return twice (n) * twice (n) * twice (n) + twice (n); }

static inline int
logged (int n, bool count)
{
  if (count)
    on_the_host++;
  return twice (n) + twice (n) + twice (n);
}

struct tally { int *p; ~tally () { ++*p; } };

static inline int
clip (int *calls, int n)
{
  tally t{ calls };
  if (n > 3)
    return 1;
  if (calls[1])
    return 2;
  return 3;
}

struct two { int a, b; };
two nowhere_two (int) __attribute__ ((const));

int a[99], b[32], c[32];

int
main ()
{
#pragma acc parallel loop copy(a, b, c)
#pragma omp target simd map(a, b, c)
  for (int i = 0; i < 32; i++)
    {
      b[i] = clip (a + 3 * i, i) + clip (a + 3 * i, b[i]);
#ifdef _OPENACC
      c[i] = poly (i) + poly (i + 1) + logged (i, false);
      two dead = nowhere_two (i);
      int unused = 0;
      for (int k = 0; k < i; k++)
	unused += nowhere (unused + k);
#endif
    }
  float p[3] = { 1, 2, 3 };
  return !(b[0] == 6 && b[5] == 4 && a[0] == 2 && length (p, 3) == 14
	   && other_length (p, 3) == 14);
}
#endif
