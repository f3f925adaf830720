/* Run every builtin on every type, on whole and partial warps, and compare
   with what reconv.h promises.  The program prints the warp size it saw.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <reconv.h>
#include <stdio.h>
#include <string.h>

#define PRAGMA(...) _Pragma (#__VA_ARGS__)
#ifdef _OPENACC
#define LANES(...) PRAGMA (acc parallel loop vector vector_length (32) \
			   copy (__VA_ARGS__))
#else
#define LANES(...) PRAGMA (omp target simd map (__VA_ARGS__))
#endif

static const unsigned masks[]
  = { 0xffffffff, 0x1, 0x80000000, 0x1fff, 0xfffffffe, 0xaaaaaaaa, 0x40300c06 };

static int size, wrong;

#define EXPECT(CONDITION)						\
  if (!(CONDITION) && wrong++ < 10)					\
    printf ("%s, mask %x, lane %d: %s\n", __func__, mask, l, #CONDITION)

/* Whether lane OTHER arrives with lane L, given MASK.  */
static int
with (unsigned mask, int l, int other)
{
  return size == 1 ? other == l : mask >> other & 1;
}

#define VOTES(R)							\
  (R[0] = reconv_lane_id (), R[1] = reconv_warp_size (),		\
   R[2] = reconv_active_mask (), R[3] = reconv_ballot (l % 3 == 0),	\
   reconv_sync (), R[4] = reconv_any (l == 10),				\
   R[5] = reconv_all (l & 31L))

static void
check_votes (unsigned mask, int whole)
{
  unsigned out[32][6] = { { 0 } };
  if (whole)
    {
      LANES (out) for (int l = 0; l < 32; l++) VOTES (out[l]);
      size = out[0][1];
    }
  else
    {
      LANES (out) for (int l = 0; l < 32; l++)
	if (mask >> l & 1)
	  VOTES (out[l]);
    }

  for (int l = 0; l < 32; l++)
    if (mask >> l & 1)
      {
	unsigned met = size == 1 ? 1U << l : mask, shift = size == 1 ? l : 0;
	EXPECT (out[l][0] == l - shift);
	EXPECT (out[l][1] == (unsigned) size);
	EXPECT (out[l][2] == met >> shift);
	EXPECT (out[l][3] == (met & 0x49249249) >> shift);
	EXPECT (out[l][4] == (met >> 10 & 1));
	EXPECT (out[l][5] == !(met & 1));
      }
}

/* Store VALUE, which is that of lane FROM, in R unless it is unspecified.  */
#define KEEP(R, FROM, VALUE)						\
  ({ __typeof__ (R) got = VALUE;					\
     R = reconv_warp_size () == 1 || mask >> (FROM) & 1 ? got : 0; })

#define MOVES(R, X)							\
  (R[0] = reconv_broadcast (X),						\
   KEEP (R[1], (7 * l + 1) % 32, reconv_shuffle (X, 7 * l + 1)),	\
   KEEP (R[2], l ^ 3, reconv_shuffle_xor (X, 3)),			\
   KEEP (R[3], l < 2 ? l : l - 2, reconv_shuffle_up (X, 2)),		\
   KEEP (R[4], l > 26 ? l : l + 5, reconv_shuffle_down (X, 5)),		\
   R[5] = reconv_reduce_add (X),					\
   R[6] = reconv_reduce_min (X), R[7] = reconv_reduce_max (X))

/* That result I is the input of lane FROM, unless that did not arrive.  */
#define EXPECT_FROM(I, FROM)						\
  EXPECT (size == 1 ? out[l][I] == in[l]				\
		    : !with (mask, l, FROM) || out[l][I] == in[FROM])

/* The inputs have both signs, and SCALE fills the upper half of T.  */
#define DEFINE_CHECK(NAME, T, SCALE)					\
  static void								\
  NAME (unsigned mask, int whole)					\
  {									\
    T in[32], out[32][8];						\
    memset (out, 0, sizeof out);					\
    for (int l = 0; l < 32; l++)					\
      in[l] = (T) (l * 11 % 32 - 13) * (T) (SCALE);			\
    if (whole)								\
      {									\
	LANES (in, out) for (int l = 0; l < 32; l++)			\
	  MOVES (out[l], in[l]);					\
      }									\
    else								\
      {									\
	LANES (in, out) for (int l = 0; l < 32; l++)			\
	  if (mask >> l & 1)						\
	    MOVES (out[l], in[l]);					\
      }									\
    for (int l = 0; l < 32; l++)					\
      if (mask >> l & 1)						\
	{								\
	  T sum = 0, least = in[l], most = in[l];			\
	  for (int i = 0; i < 32; i++)					\
	    if (with (mask, l, i))					\
	      {								\
		sum += in[i];						\
		least = in[i] < least ? in[i] : least;			\
		most = in[i] > most ? in[i] : most;			\
	      }								\
	  EXPECT_FROM (0, __builtin_ctz (mask));			\
	  EXPECT_FROM (1, (7 * l + 1) % 32);				\
	  EXPECT_FROM (2, l ^ 3);					\
	  EXPECT_FROM (3, l < 2 ? l : l - 2);				\
	  EXPECT_FROM (4, l > 26 ? l : l + 5);				\
	  EXPECT (out[l][5] == sum);					\
	  EXPECT (out[l][6] == least && out[l][7] == most);		\
	}								\
  }

DEFINE_CHECK (check_int, int, 1000003)
DEFINE_CHECK (check_unsigned, unsigned, 1000003)
DEFINE_CHECK (check_long, long, 50000000021)
DEFINE_CHECK (check_unsigned_long, unsigned long long, 50000000021)
DEFINE_CHECK (check_float, float, 0.25)
DEFINE_CHECK (check_double, double, 50000000021.25)

static void
check_all (unsigned mask, int whole)
{
  check_votes (mask, whole);
  check_int (mask, whole);
  check_unsigned (mask, whole);
  check_long (mask, whole);
  check_unsigned_long (mask, whole);
  check_float (mask, whole);
  check_double (mask, whole);
}

int
main (void)
{
  check_all (0xffffffff, 1);
  for (unsigned i = 0; i < sizeof masks / sizeof *masks; i++)
    check_all (masks[i], 0);
  printf ("warp size %d, wrong %d\n", size, wrong);
  return wrong != 0;
}
