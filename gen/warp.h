/* What generated kernels include: one text for GCC, reconv and Clang.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* -DWITH_RECONV takes the builtins from reconv.h, and -DVOLTA spells the asm
   so that sm_70 and later accept it.  -DNO_HOST saves the time of compiling
   OpenACC routines for the host, and leaves them undefined there.  */

#ifndef GEN_WARP_H
#define GEN_WARP_H

#ifdef _OPENACC
#define SHARED _Pragma ("acc routine seq")
#else
#define SHARED
#endif
#if defined _OPENACC && defined NO_HOST
#define ROUTINE _Pragma ("acc routine seq nohost")
#else
#define ROUTINE SHARED
#endif

#ifdef _OPENMP
#define BEGIN_DEVICE _Pragma ("omp declare target")
#define END_DEVICE _Pragma ("omp end declare target")
#else
#define BEGIN_DEVICE
#define END_DEVICE
#endif

#define NO_INLINE static __attribute__ ((noinline))
#define VARIANT __attribute__ ((noinline))
#define WEAK __attribute__ ((weak))
#define CONST __attribute__ ((const, convergent))
#define BARE_CONST __attribute__ ((const))
#define OPAQUE(F)                                                             \
  ({                                                                          \
    __typeof__ (F) volatile pointer = (F);                                    \
    pointer;                                                                  \
  })

/* Define the shuffle NAME of the structure TYPE, word by word.  GCC 12 cannot
   compile for nvptx a function that returns a small structure.  */
#define RECORD_SHUFFLE(NAME, TYPE)                                            \
  INLINE TYPE NAME (TYPE r, int n)                                            \
  {                                                                           \
    union                                                                     \
    {                                                                         \
      unsigned words[(sizeof r + 3) / 4];                                     \
      TYPE whole;                                                             \
    } parts = { { 0 } };                                                      \
    parts.whole = r;                                                          \
    for (unsigned i = 0; i < sizeof parts / 4; i++)                           \
      parts.words[i] = reconv_shuffle_xor (parts.words[i], n);                \
    return parts.whole;                                                       \
  }

#ifdef __cplusplus
#define C_NAME extern "C"

/* OpenACC has no directive for a lambda or a destructor, so there they have to
   be inlined.  */
#ifdef _OPENACC
#define UNDECLARED __attribute__ ((always_inline))
#else
#define UNDECLARED
#endif
#define LAMBDA [&]() UNDECLARED

/* Calls ACTION when it goes out of scope.  */
template <typename Action> struct at_exit
{
  Action action;
  UNDECLARED ~at_exit () { action (); }
};
template <typename Action> at_exit (Action) -> at_exit<Action>;
#else
#define C_NAME
#endif

#ifdef __clang__
#define CALLED
#define KERNEL
/* With no region to inline it in, a kernel has to stay callable.  */
#define INLINE static __attribute__ ((always_inline, used))
#define ON_GPU 1
#define PTX(TEXT) "{ " TEXT " }"
#else
#define CALLED __attribute__ ((noipa))
#define KERNEL CALLED __attribute__ ((reconv_kernel))
#define INLINE static inline __attribute__ ((always_inline))
#define ON_GPU __builtin_acc_on_device (5)
/* x86 reads "{a|b}" as a choice of dialects, and sees only a comment.  */
#define PTX(TEXT) "{ //|\n" TEXT " }"
#endif

/* OPERATION.sync.REST among the lanes that arrive.  */
#define SYNC(OPERATION, REST)                                                 \
  ".reg .b32 here; activemask.b32 here; " OPERATION ".sync." REST ",here;"
#ifdef VOLTA
#define AMONG SYNC
#else
#define AMONG(OPERATION, REST) OPERATION "." REST ";"
#endif

#define TEST ".reg .pred q; setp.ne.u32 q,%1,0; "
#define BALLOT PTX (TEST AMONG ("vote", "ballot.b32 %0,q"))
#define ANY PTX (TEST AMONG ("vote", "any.pred q,q") " selp.u32 %0,1,0,q;")
#define ACTIVE_MASK PTX ("activemask.b32 %0;")
#define SHUFFLE PTX (AMONG ("shfl", "idx.b32 %0,%1,%2,31"))
#define FULL_SHUFFLE PTX ("shfl.sync.bfly.b32 %0,%1,%2,31,0xffffffff;")

#ifdef __clang__
#define LANE_ID __nvvm_read_ptx_sreg_laneid ()
#else
#define LANE_ID                                                               \
  ({                                                                          \
    int id;                                                                   \
    asm (PTX ("mov.u32 %0,%%laneid;") : "=r"(id));                            \
    id;                                                                       \
  })
#endif

#ifdef WITH_RECONV
#include <reconv.h>
#else
/* Without the plugin, the builtins are asm too.  */
#define MEET(TEMPLATE, X, N)                                                  \
  ({                                                                          \
    unsigned met;                                                             \
    asm volatile (TEMPLATE : "=r"(met) : "r"(X), "r"(N));                     \
    met;                                                                      \
  })
#define SHIFT(MODE, LIMIT) PTX (AMONG ("shfl", MODE ".b32 %0,%1,%2," LIMIT))
#define REDUCE(KIND) PTX (SYNC ("redux", KIND ".u32 %0,%1"))
#define reconv_lane_id() LANE_ID
#define reconv_active_mask() MEET (ACTIVE_MASK, 0, 0)
#define reconv_ballot(P) MEET (BALLOT, P, 0)
#define reconv_any(P) MEET (ANY, P, 0)
#define reconv_all(P) (!MEET (ANY, !(P), 0))
#define reconv_shuffle(X, N) MEET (SHUFFLE, X, N)
#define reconv_shuffle_xor(X, N) MEET (SHIFT ("bfly", "31"), X, N)
#define reconv_shuffle_up(X, N) MEET (SHIFT ("up", "0"), X, N)
#define reconv_shuffle_down(X, N) MEET (SHIFT ("down", "31"), X, N)
#define reconv_broadcast(X)                                                   \
  reconv_shuffle (X, __builtin_ctz (reconv_active_mask ()))
#define reconv_reduce_add(X) MEET (REDUCE ("add"), X, 0)
#define reconv_reduce_min(X) MEET (REDUCE ("min"), X, 0)
#define reconv_reduce_max(X) MEET (REDUCE ("max"), X, 0)
#endif

#if defined _OPENACC || defined _OPENMP

/* A region works on W, the 32 results followed by the 256 words of P.  */
#ifdef _OPENACC
#define ON_WARP                                                               \
  _Pragma ("acc parallel loop vector vector_length (32) copy (w[:288])")
#else
#define ON_WARP _Pragma ("omp target simd map (w[:288])")
#endif
#define REGION(NAME, COUNT, BODY)                                             \
  C_NAME void NAME (int *w)                                                   \
  {                                                                           \
    ON_WARP for (int lane = 0; lane < COUNT; lane++) { BODY; }                \
  }
#define WHICH w[32 + 254]
#define ARGUMENT w[32 + 255]
#define RUN(K, LANE) w[lane] = K (LANE, ARGUMENT, w + 32)

/* The kernel WHICH of the region RUN should leave a state with HASH.  */
struct check
{
  unsigned seed;
  int which;
  unsigned hash;
  void (*run) (int *);
};

/* Run CHECKS on INPUTS, print the seeds that are wrong, and return 1 if there
   are any.  */

static inline int
check (const struct check *checks, const int *inputs)
{
  int count = 0, wrong = 0;
  for (; checks[count].run; count++)
    {
      int w[288] = { 0 };
      WHICH = checks[count].which;
      ARGUMENT = 7;
      __builtin_memcpy (w + 32, inputs, 64 * sizeof *inputs);
      checks[count].run (w);
      unsigned hash = 0;
      for (int i = 0; i < 32 + 254; i++)
	hash = (hash ^ hash >> 15) * 0x9e3779b1u + w[i];
      if (hash != checks[count].hash)
	__builtin_printf ("wrong: seed %u\n", checks[count].seed);
      wrong += hash != checks[count].hash;
    }
  __builtin_printf ("%d of %d kernels are wrong\n", wrong, count);
  return wrong > 0;
}

#endif
#endif
