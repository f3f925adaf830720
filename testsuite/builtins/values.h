/* Run every warp builtin on every type and width, in whole warps and among
   random sets of lanes, and compare with a serial reference.  The program
   prints the warp size that it saw.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <reconv.h>
#include <stdio.h>
#include <string.h>

#define PRAGMA(...) _Pragma (#__VA_ARGS__)
#ifdef _OPENACC
#define WARPS(...) PRAGMA (acc parallel loop gang vector_length (32) \
			   copy (__VA_ARGS__))
#define LANES PRAGMA (acc loop vector)
#else
#define WARPS(...) PRAGMA (omp target teams distribute map (__VA_ARGS__))
#define LANES PRAGMA (omp simd)
#endif

enum { TRIALS = 24, WIDTHS = 6 };

enum op
{
  SHUFFLE, SHUFFLE_XOR, SHUFFLE_UP, SHUFFLE_DOWN, BROADCAST,
  REDUCE_ADD, SCAN_ADD, EXSCAN_ADD,
  REDUCE_MIN, REDUCE_MAX, SCAN_MIN, SCAN_MAX,
  REDUCE_AND, REDUCE_OR, REDUCE_XOR,
  REDUCE_OWN, SCAN_OWN, OPS
};

/* A trial is a warp.  These say who arrives, and what each asks a shuffle.  */
static unsigned masks[TRIALS];
static int asks[TRIALS][32][WIDTHS][BROADCAST];

static int size, wrong;

#define EXPECT(CONDITION, WHAT)						\
  if (!(CONDITION) && wrong++ < 10)					\
    printf ("%s, mask %x, lane %d, case %d\n", __func__, masks[t], l, WHAT)

static unsigned
random_bits (void)
{
  static unsigned long long state = 1;
  state = state * 6364136223846793005 + 1442695040888963407;
  return state >> 32;
}

/* The lane that the shuffle OP of lane L reads for N, in tiles of WIDTH.  */
static int
source (int op, int l, int n, int width)
{
  int start = l & -width;
  int from = op == SHUFFLE ? start + (n & (width - 1))
	     : op == SHUFFLE_XOR ? l ^ (n & (width - 1))
	     : op == SHUFFLE_UP ? l - (n & 31) : l + (n & 31);
  return from >= start && from < start + width ? from : l;
}

/* Choose sparse, even and dense sets, and shuffles that stay within them.  */
static void
choose_trials (int whole)
{
  static const unsigned fixed[] = { 0xffffffff, 0x1, 0x80000000, 0xfffffffe };
  for (int t = 0; t < TRIALS; t++)
    {
      unsigned a = random_bits (), b = random_bits ();
      masks[t] = whole ? ~0U : t < 4 ? fixed[t]
		 : t % 3 == 0 ? a : t % 3 == 1 ? a & b & random_bits () : a | b;
      for (int l = 0; l < 32; l++)
	for (int w = 0; w < WIDTHS && (masks[t] >> l & 1); w++)
	  for (int op = 0; op < BROADCAST; op++)
	    {
	      int n;
	      do
		n = (random_bits () & 1 ? random_bits () % 128 - 64
					: random_bits () % (1 << w));
	      while (!(masks[t] >> source (op, l, n, 1 << w) & 1));
	      asks[t][l][w][op] = n;
	    }
    }
}

/* The lanes whose operands make the result of OP in lane L of trial T, in
   tiles of 2 ** W.  */
static unsigned
contributors (int op, int t, int l, int w)
{
  int width = size == 1 ? 1 : 1 << w;
  unsigned tile = masks[t] & (~0U >> (32 - width) << (l & -width));
  switch (op)
    {
    case SHUFFLE: case SHUFFLE_XOR: case SHUFFLE_UP: case SHUFFLE_DOWN:
      return 1U << source (op, l, asks[t][l][w][op], width);
    case BROADCAST:
      return tile & -tile;
    case SCAN_ADD: case SCAN_MIN: case SCAN_MAX: case SCAN_OWN:
      return tile & ((2U << l) - 1);
    case EXSCAN_ADD:
      return tile & ((1U << l) - 1);
    default:
      return tile;
    }
}

#define EACH_LANE							\
  for (int t = 0; t < TRIALS; t++)					\
    for (int l = 0; l < 32; l++)					\
      if (masks[t] >> l & 1)

/* Run BODY in each lane L of each trial T, with the arrays IN and OUT.  The
   compiler can see whether the warps are WHOLE.  */
#define RUN(...)							\
  if (whole)								\
    {									\
      WARPS (in, out, asks) for (int t = 0; t < TRIALS; t++)		\
	{								\
	  LANES for (int l = 0; l < 32; l++)				\
	    { __VA_ARGS__ }						\
	}								\
    }									\
  else									\
    {									\
      WARPS (in, out, asks, masks) for (int t = 0; t < TRIALS; t++)	\
	{								\
	  LANES for (int l = 0; l < 32; l++)				\
	    if (masks[t] >> l & 1)					\
	      { __VA_ARGS__ }						\
	}								\
    }

static void
check_votes (int whole)
{
  static int in[TRIALS][32];
  static unsigned out[TRIALS][32][12];
  EACH_LANE
    in[t][l] = random_bits () % (1 + t);
  RUN (unsigned *r = out[t][l];
       int x = in[t][l];
       r[0] = reconv_lane_id (); r[1] = reconv_warp_size ();
       r[2] = reconv_active_mask (); r[3] = reconv_rank ();
       r[4] = reconv_ballot (x); reconv_sync ();
       r[5] = reconv_any (x == 2); r[6] = reconv_all (x & 0xffL);
       r[7] = reconv_match (x); r[8] = reconv_match ((long) x << 32);
       r[9] = reconv_match (x + 0.5f); r[10] = reconv_match (x + 0.5);
       r[11] = reconv_match (&in[0][x]);)
  size = out[0][0][1];

  EACH_LANE
    {
      unsigned met = contributors (REDUCE_ADD, t, l, 5), *r = out[t][l];
      unsigned shift = size == 1 ? l : 0, set = 0, twos = 0, same = 0;
      for (int i = 0; i < 32; i++)
	if (met >> i & 1)
	  {
	    set |= (unsigned) (in[t][i] != 0) << i;
	    twos += in[t][i] == 2;
	    same |= (unsigned) (in[t][i] == in[t][l]) << i;
	  }
      unsigned lower = __builtin_popcount (met & ((1U << l) - 1));
      unsigned expected[] = { l - shift, (unsigned) size, met >> shift, lower,
			      set >> shift, twos != 0, set == met };
      for (int i = 0; i < 12; i++)
	EXPECT (r[i] == (i < 7 ? expected[i] : same >> shift), i);
    }
}

/* The builtins of each kind of type, on X into R, and how they combine A and
   B.  A kind has the builtins of the one before it.  */
#define MOVES(R, X, N, W)						\
  R[SHUFFLE] = reconv_shuffle (X, N[SHUFFLE], W);			\
  R[SHUFFLE_XOR] = reconv_shuffle_xor (X, N[SHUFFLE_XOR], W);		\
  R[SHUFFLE_UP] = reconv_shuffle_up (X, N[SHUFFLE_UP], W);		\
  R[SHUFFLE_DOWN] = reconv_shuffle_down (X, N[SHUFFLE_DOWN], W);	\
  R[BROADCAST] = reconv_broadcast (X, W);
#define MOVES_OPS 0, BROADCAST
#define MOVES_FOLD(A, B) B

#define SUMS(R, X, N, W)						\
  MOVES (R, X, N, W)							\
  R[REDUCE_ADD] = reconv_reduce_add (X, W);				\
  R[SCAN_ADD] = reconv_scan_add (X, W);					\
  R[EXSCAN_ADD] = reconv_exscan_add (X, W);
#define SUMS_OPS 0, EXSCAN_ADD
#define SUMS_FOLD(A, B) A + B

#define REALS(R, X, N, W)						\
  SUMS (R, X, N, W)							\
  R[REDUCE_MIN] = reconv_reduce_min (X, W);				\
  R[REDUCE_MAX] = reconv_reduce_max (X, W);				\
  R[SCAN_MIN] = reconv_scan_min (X, W);					\
  R[SCAN_MAX] = reconv_scan_max (X, W);
#define REALS_OPS 0, SCAN_MAX
#define REALS_FOLD(A, B)						\
  op < REDUCE_MIN ? A + B						\
  : (op == REDUCE_MIN || op == SCAN_MIN) == (A < B) ? A : B

#define INTEGERS(R, X, N, W)						\
  REALS (R, X, N, W)							\
  R[REDUCE_AND] = reconv_reduce_and (X, W);				\
  R[REDUCE_OR] = reconv_reduce_or (X, W);				\
  R[REDUCE_XOR] = reconv_reduce_xor (X, W);
#define INTEGERS_OPS 0, REDUCE_XOR
#define INTEGERS_FOLD(A, B)						\
  op == REDUCE_AND ? A & B : op == REDUCE_OR ? A | B			\
  : op == REDUCE_XOR ? A ^ B : REALS_FOLD (A, B)

/* Define check_NAME for the KIND of type T, whose inputs come from MAKE.  */
#define DEFINE_CHECK(NAME, T, KIND, MAKE)				\
  static void								\
  check_##NAME (int whole)						\
  {									\
    static T in[TRIALS][32];						\
    static T out[TRIALS][32][WIDTHS][OPS];				\
    static T zero;							\
    EACH_LANE								\
      in[t][l] = MAKE;							\
    RUN (T x = in[t][l];						\
	 KIND (out[t][l][0], x, asks[t][l][0], 1)			\
	 KIND (out[t][l][1], x, asks[t][l][1], 2)			\
	 KIND (out[t][l][2], x, asks[t][l][2], 4)			\
	 KIND (out[t][l][3], x, asks[t][l][3], 8)			\
	 KIND (out[t][l][4], x, asks[t][l][4], 16)			\
	 KIND (out[t][l][5], x, asks[t][l][5], 32))			\
    const int ops[] = { KIND##_OPS };					\
    EACH_LANE								\
      for (int w = 0; w < WIDTHS; w++)					\
	for (int op = ops[0]; op <= ops[1]; op++)			\
	  {								\
	    unsigned from = contributors (op, t, l, w);			\
	    T total = from ? in[t][__builtin_ctz (from)] : zero;	\
	    while (from &= from - 1)					\
	      {								\
		T next = in[t][__builtin_ctz (from)];			\
		total = KIND##_FOLD (total, next);			\
	      }								\
	    EXPECT (!memcmp (&total, &out[t][l][w][op], sizeof total),	\
		    100 * w + op);					\
	  }								\
  }

/* Inputs have both signs and fill all words, and no sum overflows or rounds. */
#define SMALL ((int) random_bits () >> 13 | 1)
#define LARGE (SMALL * 0x100000001LL + 2 * SMALL)

/* A whole number of neither kind of word.  */
typedef struct { unsigned char bytes[11]; } odd;

static odd
random_odd (void)
{
  odd x;
  for (unsigned i = 0; i < sizeof x; i++)
    x.bytes[i] = random_bits ();
  return x;
}

#define COMPLEX(T, PART)						\
  ({ __complex__ T z; __real__ z = PART; __imag__ z = PART; z; })

DEFINE_CHECK (int, int, INTEGERS, SMALL)
DEFINE_CHECK (unsigned, unsigned, INTEGERS, random_bits ())
DEFINE_CHECK (long, long, INTEGERS, LARGE)
DEFINE_CHECK (unsigned_long, unsigned long long, INTEGERS, LARGE)
DEFINE_CHECK (float, float, REALS, SMALL / 4.0f)
DEFINE_CHECK (double, double, REALS, (LARGE >> 5) / 4.0)
DEFINE_CHECK (complex_float, __complex__ float, SUMS, COMPLEX (float, SMALL))
DEFINE_CHECK (complex, __complex__ double, SUMS, COMPLEX (double, LARGE >> 5))
DEFINE_CHECK (short, short, MOVES, SMALL)
DEFINE_CHECK (pointer, char *, MOVES, (char *) LARGE)
DEFINE_CHECK (odd, odd, MOVES, random_odd ())

#ifdef __cplusplus
/* The map from x to A x + B.  Their composition does not commute.  */
struct affine
{
  unsigned long a, b;
};

struct then
{
  affine operator() (const affine &f, const affine &g) const
  {
    return { g.a * f.a, g.a * f.b + g.b };
  }
};

#define OWN(R, X, N, W)							\
  R[REDUCE_OWN] = reconv::reduce (X, then (), W);			\
  R[SCAN_OWN] = reconv::scan (X, then (), W);
#define OWN_OPS REDUCE_OWN, SCAN_OWN
#define OWN_FOLD(A, B) then () (A, B)

DEFINE_CHECK (own, affine, OWN, (affine { random_bits () | 1, random_bits () }))
#endif

int
main (void)
{
  for (int whole = 0; whole <= 1; whole++)
    {
      choose_trials (whole);
      check_votes (whole);
      check_int (whole);
      check_unsigned (whole);
      check_long (whole);
      check_unsigned_long (whole);
      check_float (whole);
      check_double (whole);
      check_complex_float (whole);
      check_complex (whole);
      check_short (whole);
      check_pointer (whole);
      check_odd (whole);
#ifdef __cplusplus
      check_own (whole);
#endif
    }
  printf ("warp size %d, wrong %d\n", size, wrong);
  return wrong != 0;
}
