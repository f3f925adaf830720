/* Shuffles of the rarer types of C++, and reductions with lambdas.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-Wall -Wextra -Wshadow -Wno-unknown-pragmas" } */
/* { dg-variants "-O0 -fopenacc" "-O2 -fopenacc -std=c++23" "-O2 -fopenmp" } */

#include <array>
#include <complex>
#include <functional>
#include <utility>
#include "types.h"

enum class side : char { left, right };

/* It has no default constructor, and no address.  */
struct awkward
{
  explicit awkward (int given) : value (given) {}
  void operator& () = delete;
  int value;
};

/* It cannot be copied, but stands for a number.  */
struct proxy
{
  explicit proxy (int given) : value (given) {}
  proxy (const proxy &) = delete;
  operator int () const { return value; }
  int value;
};

#pragma acc routine seq
static unsigned
class_types (int l)
{
  int other = OTHER (l), size = reconv_warp_size (), lane = reconv_lane_id ();
  std::complex<float> z (l, -l);
  std::array<short, 5> row = { 1, 2, 3, 4, short (l) };
  int limit = 40;

  unsigned failed = 0;
  CHECK (reconv_shuffle_xor (side (l & 1), 1) == side (other & 1));
  CHECK (reconv_shuffle_xor (awkward (l), 1).value == other);
  CHECK (reconv_shuffle_xor (proxy (l), 1) == other);
  CHECK (reconv_shuffle_xor (z, 1).imag () == -other);
  CHECK (reconv_shuffle_xor (row, 1)[4] == other);
  CHECK (reconv_shuffle_xor (std::make_pair (0.5, l), 1).second == other);
  CHECK (reconv::scan (2.0, std::multiplies<> ()) == 2L << lane);
  CHECK (reconv::reduce (2, [limit] (int a, int b) {
	   return a + b < limit ? a + b : limit;
	 }) == (size == 1 ? 2 : limit));
  CHECK (reconv::reduce (awkward (lane), [] (awkward, awkward last) {
	   return last;
	 }, 8).value == (size == 1 ? 0 : lane | 7));
  return failed;
}

int
main ()
{
  int table[32];
  unsigned failed[32], any = 0;
#pragma acc parallel loop vector vector_length(32) copyout(failed) create(table)
#pragma omp target simd map(from: failed) map(alloc: table)
  for (int l = 0; l < 32; l++)
    failed[l] = plain_types (l, table) << 9 | class_types (l);
  for (unsigned bits : failed)
    any |= bits;
  __builtin_printf ("failed %x\n", any);
  return any != 0;
}

/* { dg-final { model-run } } */
