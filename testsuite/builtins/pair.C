// A real that is moved as part of a word is loaded as what it is.
// { dg-do link }
// { dg-options "-O2 -fopenacc -foffload-options=-misa=sm_80" }

#include <reconv.h>
#include <utility>

#pragma acc routine seq
__attribute__ ((noipa)) int
sum (std::pair<float, int> x, float worst, int n)
{
  int r = x.first < worst || (x.first == worst && x.second < n);
  for (int i = 0; i < n; i++)
    r += reconv_shuffle (x, i).first;
  return r;
}

int
main ()
{
  int r[32];
#pragma acc parallel loop vector copyout(r)
  for (int i = 0; i < 32; i++)
    r[i] = sum ({ float (i), i }, 4, 4);
  return r[0] != 7 || r[9] != 6;
}

// { dg-final { model-run } }
// { dg-final { scan-ptx-not {\.reg\.f32 (%r\d+);(?:(?!// BEGIN).)*ld\.u32\s+\1,} } }
