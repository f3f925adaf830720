/* What shuffles make of the rarer types, and of operands with effects.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <reconv.h>

enum colour { RED, GREEN };
struct fields { unsigned low : 3; int high : 20; long wide : 40; };
struct frozen { const double d; const char c; };
union either { float f; long l[3]; };
typedef int quad __attribute__ ((vector_size (16)));

/* The lane whose value a shuffle by 1 gives lane L.  */
#define OTHER(L) (reconv_warp_size () == 1 ? (L) : (L) ^ 1)

/* A bit for each check that fails in lane L.  */
#pragma acc routine seq
static inline unsigned
plain_types (int l, const int *table)
{
  int other = OTHER (l), calls = 0;
  enum colour colour = l & 1 ? GREEN : RED;
  struct fields bits = { l & 7U, -l, -l * (1L << 33) };
  struct frozen frozen = { l / 2.0, (char) l };
  union either either;
  either.l[2] = l;
  volatile signed char small = -l;

  unsigned failed = 0;
#define CHECK(CONDITION) failed = failed << 1 | !(CONDITION)
  CHECK (reconv_shuffle_xor (colour, 1) == (other & 1 ? GREEN : RED));
  CHECK (reconv_shuffle_xor (bits.high, 1) == -other);
  CHECK (reconv_shuffle_xor (bits.wide, 1) == -other * (1L << 33));
  CHECK (reconv_reduce_min (bits.wide, 2) == -(l | other) * (1L << 33));
  CHECK (reconv_shuffle_xor (bits, 1).low == (other & 7));
  CHECK (reconv_shuffle_xor (frozen, 1).c == other);
  CHECK (reconv_shuffle_xor (either, 1).l[2] == other);
#if defined __OPTIMIZE__ || !defined __cplusplus
  /* At -O0, GCC 16 crashes on any inlined function that takes a vector.  */
  quad four = { l, 0, 0, -l };
  CHECK (reconv_shuffle_xor (four, 1)[3] == -other);
#endif
  CHECK (reconv_shuffle_xor (small, 1) == -other);
  CHECK (sizeof reconv_shuffle_xor (small, 1) == sizeof (int));
  CHECK (reconv_shuffle_xor (table + l, 1) == table + other);
  CHECK (reconv_shuffle_xor ((__int128) l << 70, 1) >> 70 == other);
  CHECK (*reconv_broadcast ("text") == 't');
  CHECK (reconv_shuffle_xor (reconv_shuffle_xor (frozen, 1), 1).c == l);
  CHECK (reconv_shuffle (frozen, other + calls++).d == other / 2.0);
  CHECK (reconv_reduce_max (calls++) == 1 && calls == 2);
  return failed;
}
