/* Every builtin on every type, twice in a scope, in the functions NAME_TYPE.
   Each returns whether all results were right in lane L of a whole warp.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <reconv.h>

#define TWICE(TEST) ((TEST) & (TEST))

#define CHECK(NAME, T)                                                        \
  _Pragma ("acc routine seq") int NAME##_##T (int l)                          \
  {                                                                           \
    T x = (T) l;                                                              \
    reconv_assert_uniform (reconv_assume_uniform (x - x));                    \
    reconv_assert_uniform (reconv_assume_uniform (x - x));                    \
    reconv_sync ();                                                           \
    reconv_sync ();                                                           \
    return TWICE (reconv_lane_id () == l) & TWICE (reconv_warp_size () == 32) \
           & TWICE (reconv_active_mask () == ~0U)                             \
           & TWICE (reconv_ballot (x < 2) == 3) & TWICE (reconv_any (x == 9)) \
           & TWICE (!reconv_all (x)) & TWICE (reconv_broadcast (x) == 0)      \
           & TWICE (reconv_shuffle (x, 9) == 9)                               \
           & TWICE (reconv_shuffle_xor (x, 1) == (T) (l ^ 1))                 \
           & TWICE (reconv_shuffle_up (x, 1) == x - (l > 0))                  \
           & TWICE (reconv_shuffle_down (x, 1) == x + (l < 31))               \
           & TWICE (reconv_reduce_add (x) == 496)                             \
           & TWICE (reconv_reduce_min (x) == 0)                               \
           & TWICE (reconv_reduce_max (x) == 31);                             \
  }

typedef unsigned long ulong;
typedef long long llong;
typedef unsigned long long ullong;
#define EACH_TYPE(DO, NAME)                                                   \
  DO (NAME, short) DO (NAME, int) DO (NAME, unsigned) DO (NAME, long)         \
  DO (NAME, ulong) DO (NAME, llong) DO (NAME, ullong) DO (NAME, float)        \
  DO (NAME, double)
