/* Warp collectives for OpenACC and OpenMP.  Compile with -fplugin=reconv.
   SPDX-License-Identifier: MIT

   A collective acts among the lanes that arrive at it together.  Where code
   does not run on the lanes of an NVIDIA warp, a warp is one lane.

   int reconv_lane_id (void)	       0 to reconv_warp_size () - 1
   int reconv_warp_size (void)	       32 or 1
   unsigned reconv_active_mask (void)  a bit for each arriving lane
   int reconv_rank (void)	       how many lower lanes arrive
   void reconv_sync (void)	       orders their accesses to memory

   unsigned reconv_ballot (P)	       a bit for each one in which P is true
   int reconv_any (P), reconv_all (P)  1 or 0
   unsigned reconv_match (X)	       a bit for each one with the same X

   The following take a last argument WIDTH, a constant power of two up to 32,
   to work within each aligned tile of that many lanes.  These move any type
   that can be copied as bytes:

   T reconv_broadcast (T x)	       X of the lowest arriving lane
   T reconv_shuffle (T x, int lane)    X of LANE
   T reconv_shuffle_xor (T x, int n)   X of lane reconv_lane_id () ^ N
   T reconv_shuffle_up (T x, int n)    X of lane reconv_lane_id () - N
   T reconv_shuffle_down (T x, int n)  X of lane reconv_lane_id () + N

   Past either end of the tile, _up and _down give the lane's own X.  The X of
   a lane that did not arrive is unspecified.  These combine integers, floats
   and doubles, and the sums also complex numbers:

   T reconv_reduce_add (T x), _min, _max    over the arriving lanes
   T reconv_reduce_and (T x), _or, _xor	    likewise, of integers
   T reconv_scan_add (T x), _min, _max	    over this lane and the lower ones
   T reconv_exscan_add (T x)		    over the lower ones
   reconv::reduce (x, op), reconv::scan (x, op)	 in C++, of any type

   All the threads of a gang must arrive at its collectives:

   int reconv_thread_id (void)		    0 to reconv_gang_size () - 1
   int reconv_gang_size (void)
   void reconv_gang_sync (void)
   T reconv_gang_broadcast (T x, int thread)
   T reconv_gang_reduce_add (T x), _min, _max
   T reconv_gang_scan_add (T x)

   For these, T is a number or a pointer:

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
#define RECONV_WIDTH_PARAMETER_ int = 32
#else
#define RECONV_BOOL_ _Bool
#define RECONV_NAME_(NAME, TAG) NAME##_##TAG
#define RECONV_WIDTH_PARAMETER_ int
#endif

/* What the words of reconv-builtins.def mean here.  A row pastes each at once,
   since the program may have macros of those names.  */
#define RECONV_RESULT_nothing(T) __attribute__ ((__leaf__)) void
#define RECONV_RESULT_ordering(T) void
#define RECONV_RESULT_count(T) __attribute__ ((__leaf__)) int
#define RECONV_RESULT_mask(T) __attribute__ ((__leaf__)) unsigned
#define RECONV_RESULT_truth(T) __attribute__ ((__leaf__)) int
#define RECONV_RESULT_same(T) __attribute__ ((__leaf__)) T

#define RECONV_REST_nothing(T) (T)
#define RECONV_REST_tile(T) (T, RECONV_WIDTH_PARAMETER_)
#define RECONV_REST_lane(T) (T, int, RECONV_WIDTH_PARAMETER_)
#define RECONV_REST_thread(T) (T, int)

/* DO (TYPE, TAG, ...) for each type of an operand.  */
#define RECONV_TYPES_nothing(DO, ...) DO (void, void_, __VA_ARGS__)
#define RECONV_TYPES_predicate(DO, ...) DO (RECONV_BOOL_, bool_, __VA_ARGS__)
#define RECONV_TYPES_integer(DO, ...)                                         \
  DO (int, int_, __VA_ARGS__)                                                 \
  DO (unsigned, uint_, __VA_ARGS__)                                           \
  DO (long, long_, __VA_ARGS__)                                               \
  DO (unsigned long, ulong_, __VA_ARGS__)                                     \
  DO (long long, llong_, __VA_ARGS__)                                         \
  DO (unsigned long long, ullong_, __VA_ARGS__)
#define RECONV_TYPES_number(DO, ...)                                          \
  RECONV_TYPES_integer (DO, __VA_ARGS__)                                      \
  DO (float, float_, __VA_ARGS__)                                             \
  DO (double, double_, __VA_ARGS__)
#define RECONV_TYPES_summand(DO, ...)                                         \
  RECONV_TYPES_number (DO, __VA_ARGS__)                                       \
  DO (__complex__ float, cfloat_, __VA_ARGS__)                                \
  DO (__complex__ double, cdouble_, __VA_ARGS__)
#define RECONV_TYPES_scalar(DO, ...)                                          \
  RECONV_TYPES_number (DO, __VA_ARGS__)                                       \
  DO (const volatile void *, pointer_, __VA_ARGS__)
#define RECONV_TYPES_value RECONV_TYPES_summand

/* What the compiler says of any other type.  */
#define RECONV_TAKES_integer " takes an integer of up to 64 bits"
#define RECONV_TAKES_number RECONV_TAKES_integer ", a float or a double"
#define RECONV_TAKES_summand RECONV_TAKES_number ", or a complex of those two"
#define RECONV_TAKES_scalar RECONV_TAKES_number ", or a pointer"
#define RECONV_TAKES_value " takes a type that is trivially copyable"

/* The words in which a value of SIZE bytes is moved.  */
#define RECONV_LONG_WORDS_(SIZE) ((SIZE) % 8 == 0)
#define RECONV_WORDS_(SIZE)                                                   \
  (RECONV_LONG_WORDS_ (SIZE) ? (SIZE) / 8 : ((SIZE) + 3) / 4)

#define RECONV_DECLARE_(T, NAME, SYMBOL, RESULT, REST)                        \
  RESULT (T) NAME REST (T) __asm__ ("__reconv_" SYMBOL)                       \
      __attribute__ ((__nothrow__, RECONV_NEEDS_PLUGIN_));
#define RECONV_ONLY_(T, TAG, ...) RECONV_DECLARE_ (T, __VA_ARGS__)
#define RECONV_OVERLOAD_(T, TAG, NAME, SYMBOL, ...)                           \
  RECONV_DECLARE_ (T, RECONV_NAME_ (NAME, TAG), SYMBOL "__" #TAG, __VA_ARGS__)

/* How each type of an operand is declared.  */
#define RECONV_EACH_nothing RECONV_ONLY_
#define RECONV_EACH_predicate RECONV_ONLY_
#define RECONV_EACH_integer RECONV_OVERLOAD_
#define RECONV_EACH_number RECONV_OVERLOAD_
#define RECONV_EACH_summand RECONV_OVERLOAD_
#define RECONV_EACH_scalar RECONV_OVERLOAD_
#define RECONV_EACH_value RECONV_OVERLOAD_

#ifdef __cplusplus
extern "C++" {
#endif

#define RECONV_BUILTIN(NAME, RESULT, OPERAND, REST, YIELD)                    \
  RECONV_TYPES_##OPERAND (RECONV_EACH_##OPERAND, reconv_##NAME, #NAME,        \
			  RECONV_RESULT_##RESULT, RECONV_REST_##REST)
#include "reconv-builtins.def"
#undef RECONV_BUILTIN

#ifdef __cplusplus
#include "reconv-templates.h"
}
#else
#include "reconv-generic.h"
#endif

#endif
