/* Warp collectives for OpenACC and OpenMP.  Compile with -fplugin=reconv.
   SPDX-License-Identifier: MIT

   A collective acts among the lanes that arrive at it together.  Where code
   does not run on the lanes of an NVIDIA warp, a warp is one lane.

   int reconv_lane_id (void)	       0 to reconv_warp_size () - 1
   int reconv_warp_size (void)	       32 or 1
   unsigned reconv_active_mask (void)  a bit for each arriving lane
   void reconv_sync (void)	       orders their accesses to memory

   unsigned reconv_ballot (P)	       a bit for each one in which P is true
   int reconv_any (P), reconv_all (P)  1 or 0

   T is a 32-bit or 64-bit integer type, float or double:

   T reconv_broadcast (T x)	       X of the lowest arriving lane
   T reconv_shuffle (T x, int lane)    X of LANE
   T reconv_shuffle_xor (T x, int n)   X of lane reconv_lane_id () ^ N
   T reconv_shuffle_up (T x, int n)    X of lane reconv_lane_id () - N
   T reconv_shuffle_down (T x, int n)  X of lane reconv_lane_id () + N
   T reconv_reduce_add (T x), reconv_reduce_min (T x), reconv_reduce_max (T x)

   LANE and N count modulo 32.  Past either end of the warp, _up and _down give
   the lane's own X.  The X of a lane that did not arrive is unspecified.

   For these, T may also be a pointer:

   reconv_assert_uniform (T x)	       warns unless all lanes have the same X
   reconv_assert_converged ()	       warns unless the whole warp arrives
   T reconv_assume_uniform (T x)       X, which you promise is uniform
   reconv_allow_partial ()	       no warning for the next collective  */

#ifndef RECONV_H
#define RECONV_H

#pragma GCC system_header
/* clang-format off */

/* No library defines these functions.  The plugin replaces each call, and one
   that is left is an error.  */
#ifdef __clang__
#define RECONV_NEEDS_PLUGIN_
#else
#define RECONV_NEEDS_PLUGIN_                                                  \
  __error__ ("reconv.h needs the plugin: add -fplugin=reconv to the compile " \
	     "line, and with -flto to the link line too; call builtins "      \
	     "directly")
#endif

#ifdef __cplusplus
#define RECONV_BOOL_ bool
#define RECONV_NAME_(NAME, TAG) NAME
#else
#define RECONV_BOOL_ _Bool
#define RECONV_NAME_(NAME, TAG) NAME##_##TAG
#endif

/* What the words of reconv-builtins.def mean here.  A row pastes each at once,
   since the program may have macros of those names.  */
#define RECONV_RESULT_nothing(T) __attribute__ ((__leaf__)) void
#define RECONV_RESULT_ordering(T) void
#define RECONV_RESULT_count(T) __attribute__ ((__leaf__)) int
#define RECONV_RESULT_mask(T) __attribute__ ((__leaf__)) unsigned
#define RECONV_RESULT_truth(T) __attribute__ ((__leaf__)) int
#define RECONV_RESULT_same(T) __attribute__ ((__leaf__)) T

#define RECONV_SECOND_nothing(T) (T)
#define RECONV_SECOND_lane(T) (T, int)

#define RECONV_DECLARE_(NAME, SYMBOL, RESULT, SECOND, T)                      \
  RESULT (T) NAME SECOND (T) __asm__ ("__reconv_" SYMBOL)                     \
      __attribute__ ((__nothrow__, RECONV_NEEDS_PLUGIN_));
#define RECONV_OVERLOAD_(NAME, SYMBOL, RESULT, SECOND, T, TAG)                \
  RECONV_DECLARE_ (RECONV_NAME_ (NAME, TAG), SYMBOL "__" #TAG, RESULT,        \
		   SECOND, T)

#define RECONV_OPERAND_nothing(NAME, SYMBOL, RESULT, SECOND)                  \
  RECONV_DECLARE_ (NAME, SYMBOL, RESULT, SECOND, void)
#define RECONV_OPERAND_predicate(NAME, SYMBOL, RESULT, SECOND)                \
  RECONV_DECLARE_ (NAME, SYMBOL, RESULT, SECOND, RECONV_BOOL_)
#define RECONV_OPERAND_number(NAME, SYMBOL, RESULT, SECOND)                   \
  RECONV_OVERLOAD_ (NAME, SYMBOL, RESULT, SECOND, int, int_)                  \
  RECONV_OVERLOAD_ (NAME, SYMBOL, RESULT, SECOND, unsigned, uint_)            \
  RECONV_OVERLOAD_ (NAME, SYMBOL, RESULT, SECOND, long, long_)                \
  RECONV_OVERLOAD_ (NAME, SYMBOL, RESULT, SECOND, unsigned long, ulong_)      \
  RECONV_OVERLOAD_ (NAME, SYMBOL, RESULT, SECOND, long long, llong_)          \
  RECONV_OVERLOAD_ (NAME, SYMBOL, RESULT, SECOND, unsigned long long,         \
		    ullong_)                                                  \
  RECONV_OVERLOAD_ (NAME, SYMBOL, RESULT, SECOND, float, float_)              \
  RECONV_OVERLOAD_ (NAME, SYMBOL, RESULT, SECOND, double, double_)
#define RECONV_OPERAND_scalar(NAME, SYMBOL, RESULT, SECOND)                   \
  RECONV_OPERAND_number (NAME, SYMBOL, RESULT, SECOND)                        \
  RECONV_OVERLOAD_ (NAME, SYMBOL, RESULT, SECOND, const volatile void *,      \
		    pointer_)

#define RECONV_BUILTIN(NAME, RESULT, OPERAND, SECOND, YIELD)                  \
  RECONV_OPERAND_##OPERAND (reconv_##NAME, #NAME, RECONV_RESULT_##RESULT,     \
			    RECONV_SECOND_##SECOND)

#ifdef __cplusplus
extern "C++" {
#endif

#include "reconv-builtins.def"
#undef RECONV_BUILTIN

#ifdef __cplusplus

template <typename T>
inline __attribute__ ((__always_inline__, __artificial__)) T *
reconv_assume_uniform (T *pointer)
{
  return (T *) reconv_assume_uniform ((const volatile void *) pointer);
}
}

#else

/* X after the integer promotions, and without qualifiers.  */
#define RECONV_PROMOTED_(X) (1 ? (X) : (X))

#define RECONV_NUMBERS_(NAME)                                                 \
  int: NAME##_int_, unsigned: NAME##_uint_, long: NAME##_long_,               \
  unsigned long: NAME##_ulong_, long long: NAME##_llong_,                     \
  unsigned long long: NAME##_ullong_, float: NAME##_float_,                   \
  double: NAME##_double_

/* The variant of NAME for the number X, and for the number or pointer X.  */
#define RECONV_FOR_NUMBER_(NAME, X)                                           \
  (__extension__ _Generic (+(X), RECONV_NUMBERS_ (NAME)))
#define RECONV_FOR_SCALAR_(NAME, X)                                           \
  (__extension__ _Generic (RECONV_PROMOTED_ (X), RECONV_NUMBERS_ (NAME),      \
       default: NAME##_pointer_))

#define reconv_broadcast(X) RECONV_FOR_NUMBER_ (reconv_broadcast, X) (X)
#define reconv_shuffle(X, LANE)                                               \
  RECONV_FOR_NUMBER_ (reconv_shuffle, X) (X, LANE)
#define reconv_shuffle_xor(X, N)                                              \
  RECONV_FOR_NUMBER_ (reconv_shuffle_xor, X) (X, N)
#define reconv_shuffle_up(X, N)                                               \
  RECONV_FOR_NUMBER_ (reconv_shuffle_up, X) (X, N)
#define reconv_shuffle_down(X, N)                                             \
  RECONV_FOR_NUMBER_ (reconv_shuffle_down, X) (X, N)
#define reconv_reduce_add(X) RECONV_FOR_NUMBER_ (reconv_reduce_add, X) (X)
#define reconv_reduce_min(X) RECONV_FOR_NUMBER_ (reconv_reduce_min, X) (X)
#define reconv_reduce_max(X) RECONV_FOR_NUMBER_ (reconv_reduce_max, X) (X)
#define reconv_assert_uniform(X)                                              \
  RECONV_FOR_SCALAR_ (reconv_assert_uniform, X) (X)
#define reconv_assume_uniform(X)                                              \
  ((__typeof__ (RECONV_PROMOTED_ (X))) RECONV_FOR_SCALAR_ (                   \
      reconv_assume_uniform, X) (X))

#endif

#endif
