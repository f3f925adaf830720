/* The part of reconv.h that makes its builtins generic in C.
   SPDX-License-Identifier: MIT

   Each is a macro that evaluates its operand once and calls the function for
   that type.  A type that has none is moved as words, or else refused:

     reconv_shuffle (1.0f, 3)	 reconv_shuffle_float_ (1.0f, 3, 32)
     reconv_shuffle (point, 3)	 reconv_shuffle_uint_ (word, 3, 32), for each
     reconv_reduce_or (1.0f)	 "reconv_reduce_or takes an integer ..."  */

#pragma GCC system_header
/* clang-format off */

/* The optional last argument.  */
#define RECONV_WIDTH_(...) RECONV_WIDTH_OR##__VA_OPT__ (_GIVEN_) (__VA_ARGS__)
#define RECONV_WIDTH_OR() 32
#define RECONV_WIDTH_OR_GIVEN_(WIDTH) (WIDTH)

/* Declare reconv_x_ as X after the integer promotions, without qualifiers.  A
   bit-field that is too wide for those has a type of its own; make it long.  */
#define RECONV_TAKE_(X)                                                       \
  __auto_type reconv_given_ = ((void) 0, (X));                                \
  __auto_type reconv_x_ = 1 ? reconv_given_ : __builtin_choose_expr (         \
      __builtin_classify_type (reconv_given_) == __builtin_classify_type (0)  \
      && sizeof reconv_given_ == sizeof (long),                               \
      0L, ((void) 0, reconv_given_));

/* YES if X has one of TYPES, else NO.  */
#define RECONV_CASE_(T, TAG, VALUE) T: VALUE,
#define RECONV_IF_TYPE_(TYPES, X, YES, NO)                                    \
  _Generic (X, TYPES (RECONV_CASE_, YES) default: NO)

/* A call of the variant of NAME for X, and the further arguments.  It is valid,
   but of no use, if X has none of TYPES.  */
#define RECONV_VARIANT_(T, TAG, NAME) T: NAME##_##TAG,
#define RECONV_CALL_(NAME, TYPES, X, ...)                                     \
  _Generic (X, TYPES (RECONV_VARIANT_, NAME) default: NAME##_int_)            \
    (RECONV_IF_TYPE_ (TYPES, X, X, 0) __VA_OPT__ (,) __VA_ARGS__)

/* The same, with an error unless X has a type that OPERAND stands for.  */
#define RECONV_CHECKED_(NAME, OPERAND, X, ...)                                \
  ({                                                                          \
    _Static_assert (RECONV_IF_TYPE_ (RECONV_TYPES_##OPERAND, X, 1, 0),        \
		    #NAME RECONV_TAKES_##OPERAND);                            \
    RECONV_CALL_ (NAME, RECONV_TYPES_##OPERAND, X, __VA_ARGS__);              \
  })

/* NAME of the number X.  */
#define RECONV_COMBINE_(NAME, OPERAND, X, ...)                                \
  __extension__ ({                                                            \
    RECONV_TAKE_ (X)                                                          \
    RECONV_CHECKED_ (NAME, OPERAND, reconv_x_, __VA_ARGS__);                  \
  })

/* NAME of reconv_x_, which may be any pointer.  */
#define RECONV_IF_POINTER_(YES, NO)                                           \
  __builtin_choose_expr (                                                     \
      __builtin_classify_type (reconv_x_) == __builtin_classify_type (""),    \
      YES, NO)
#define RECONV_OF_SCALAR_(NAME)                                               \
  RECONV_CHECKED_ (                                                           \
      NAME, scalar,                                                           \
      RECONV_IF_POINTER_ (                                                    \
	  (const volatile void *) RECONV_IF_POINTER_ (reconv_x_, 0),          \
	  reconv_x_), )

/* NAME of reconv_x_, word by word.  With one word there is no loop.  */
#define RECONV_BY_WORDS_(NAME, ...)                                           \
  ({                                                                          \
    union                                                                     \
    {                                                                         \
      __typeof__ (__builtin_choose_expr (                                     \
	  RECONV_LONG_WORDS_ (sizeof reconv_x_), 0ULL, 0U))                   \
	  reconv_word_[RECONV_WORDS_ (sizeof reconv_x_)];                     \
      __typeof__ (reconv_x_) reconv_whole_;                                   \
    } reconv_u_ = { .reconv_whole_ = reconv_x_ };                             \
    RECONV_MOVE_WORD_ (NAME, reconv_u_.reconv_word_[0], __VA_ARGS__);         \
    if (RECONV_WORDS_ (sizeof reconv_x_) > 1)                                 \
      for (unsigned reconv_i_ = 1;                                            \
	   reconv_i_ < RECONV_WORDS_ (sizeof reconv_x_); reconv_i_++)         \
	RECONV_MOVE_WORD_ (NAME, reconv_u_.reconv_word_[reconv_i_],           \
			   __VA_ARGS__);                                      \
    reconv_u_.reconv_whole_;                                                  \
  })
#define RECONV_MOVE_WORD_(NAME, WORD, ...)                                    \
  WORD = RECONV_CALL_ (NAME, RECONV_TYPES_integer, WORD, __VA_ARGS__)

/* NAME of X, which has any type.  The further arguments may use reconv_from_,
   which is FROM.  */
#define RECONV_MOVE_(NAME, X, FROM, ...)                                      \
  __extension__ ({                                                            \
    RECONV_TAKE_ (X)                                                          \
    __attribute__ ((__unused__)) int reconv_from_ = (FROM);                   \
    __builtin_choose_expr (                                                   \
	RECONV_IF_TYPE_ (RECONV_TYPES_value, reconv_x_, 1, 0),                \
	RECONV_CALL_ (NAME, RECONV_TYPES_value, reconv_x_, __VA_ARGS__),      \
	RECONV_BY_WORDS_ (NAME, __VA_ARGS__));                                \
  })

#define RECONV_SHUFFLE_(NAME, X, LANE, ...)                                   \
  RECONV_MOVE_ (NAME, X, LANE, reconv_from_, RECONV_WIDTH_ (__VA_ARGS__))
#define RECONV_IN_TILES_(NAME, OPERAND, X, ...)                               \
  RECONV_COMBINE_ (NAME, OPERAND, X, RECONV_WIDTH_ (__VA_ARGS__))

#define reconv_broadcast(X, ...)                                              \
  RECONV_MOVE_ (reconv_broadcast, X, 0, RECONV_WIDTH_ (__VA_ARGS__))
#define reconv_shuffle(...) RECONV_SHUFFLE_ (reconv_shuffle, __VA_ARGS__)
#define reconv_shuffle_xor(...)                                               \
  RECONV_SHUFFLE_ (reconv_shuffle_xor, __VA_ARGS__)
#define reconv_shuffle_up(...) RECONV_SHUFFLE_ (reconv_shuffle_up, __VA_ARGS__)
#define reconv_shuffle_down(...)                                              \
  RECONV_SHUFFLE_ (reconv_shuffle_down, __VA_ARGS__)

#define reconv_reduce_add(...)                                                \
  RECONV_IN_TILES_ (reconv_reduce_add, summand, __VA_ARGS__)
#define reconv_reduce_min(...)                                                \
  RECONV_IN_TILES_ (reconv_reduce_min, number, __VA_ARGS__)
#define reconv_reduce_max(...)                                                \
  RECONV_IN_TILES_ (reconv_reduce_max, number, __VA_ARGS__)
#define reconv_reduce_and(...)                                                \
  RECONV_IN_TILES_ (reconv_reduce_and, integer, __VA_ARGS__)
#define reconv_reduce_or(...)                                                 \
  RECONV_IN_TILES_ (reconv_reduce_or, integer, __VA_ARGS__)
#define reconv_reduce_xor(...)                                                \
  RECONV_IN_TILES_ (reconv_reduce_xor, integer, __VA_ARGS__)
#define reconv_scan_add(...)                                                  \
  RECONV_IN_TILES_ (reconv_scan_add, summand, __VA_ARGS__)
#define reconv_scan_min(...)                                                  \
  RECONV_IN_TILES_ (reconv_scan_min, number, __VA_ARGS__)
#define reconv_scan_max(...)                                                  \
  RECONV_IN_TILES_ (reconv_scan_max, number, __VA_ARGS__)
#define reconv_exscan_add(...)                                                \
  RECONV_IN_TILES_ (reconv_exscan_add, summand, __VA_ARGS__)

#define reconv_gang_broadcast(X, THREAD)                                      \
  RECONV_MOVE_ (reconv_gang_broadcast, X, THREAD, reconv_from_)
#define reconv_gang_reduce_add(X)                                             \
  RECONV_COMBINE_ (reconv_gang_reduce_add, summand, X, )
#define reconv_gang_reduce_min(X)                                             \
  RECONV_COMBINE_ (reconv_gang_reduce_min, number, X, )
#define reconv_gang_reduce_max(X)                                             \
  RECONV_COMBINE_ (reconv_gang_reduce_max, number, X, )
#define reconv_gang_scan_add(X)                                               \
  RECONV_COMBINE_ (reconv_gang_scan_add, summand, X, )

#define reconv_match(X)                                                       \
  __extension__ ({ RECONV_TAKE_ (X) RECONV_OF_SCALAR_ (reconv_match); })
#define reconv_assert_uniform(X)                                              \
  __extension__ ({                                                            \
    RECONV_TAKE_ (X) RECONV_OF_SCALAR_ (reconv_assert_uniform);               \
  })
#define reconv_assume_uniform(X)                                              \
  __extension__ ({                                                            \
    RECONV_TAKE_ (X)                                                          \
    (__typeof__ (reconv_x_)) RECONV_OF_SCALAR_ (reconv_assume_uniform);       \
  })
