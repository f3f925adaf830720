/* The part of reconv.h that extends its builtins to any type in C++.
   SPDX-License-Identifier: MIT

   Numbers go to the overloads of reconv.h, and so does all that converts to
   one and is no more than that, such as a `short' or a proxy.  The templates
   here move other types as words, or else refuse them:

     reconv_shuffle (point, 3)	 reconv_shuffle (word, 3), for each
     reconv_reduce_or (1.0f)	 "reconv_reduce_or takes an integer ..."

   All of it is also C++98.  */

#pragma GCC system_header
/* clang-format off */

#define RECONV_INLINE_                                                        \
  inline __attribute__ ((__always_inline__, __artificial__))

namespace reconv {
namespace detail {

template <bool, typename _Tp> struct only_if {};
template <typename _Tp> struct only_if<true, _Tp> { typedef _Tp type; };

/* is_integer<T>::value and so on: whether T selects one of the overloads for
   such an operand.  */
#define RECONV_PROBE_(T, TAG, UNUSED) static char __probe (T);
#define RECONV_TRAIT_(TRAIT, TYPES)                                           \
  template <typename _Tp> struct TRAIT                                        \
  {                                                                           \
    TYPES (RECONV_PROBE_, )                                                   \
    template <typename _Up>                                                   \
    static char __test (char (*)[sizeof __probe (*(_Up *) 0)]);               \
    template <typename _Up> static long __test (...);                         \
    static const bool value = sizeof __test<_Tp> (0) == 1;                    \
  };
RECONV_TRAIT_ (is_integer, RECONV_TYPES_integer)
RECONV_TRAIT_ (is_number, RECONV_TYPES_number)
RECONV_TRAIT_ (is_summand, RECONV_TYPES_summand)
RECONV_TRAIT_ (is_scalar, RECONV_TYPES_scalar)

/* Whether T is moved as words, and whether it can be moved at all.  It need
   not be trivial to assign, which std::pair is not.  */
template <typename _Tp> struct is_bytes
{
  static const bool value
      = __is_trivially_constructible (_Tp, const _Tp &)
	&& (__is_class (_Tp) || __is_enum (_Tp) || !is_summand<_Tp>::value);
};
template <typename _Tp> struct is_value
{
  static const bool value = is_bytes<_Tp>::value || is_summand<_Tp>::value;
};

/* An array stands for a pointer.  */
template <typename _Tp, __SIZE_TYPE__ _Size> struct is_bytes<_Tp[_Size]>
{
  static const bool value = true;
};

template <bool> struct word { typedef unsigned type; };
template <> struct word<true> { typedef unsigned long long type; };

/* Pass COUNT words of an object of SIZE bytes, from word FIRST on, through
   MOVE.  Halving them leaves no loop, and keeps the instantiation shallow.  */
template <__SIZE_TYPE__ _Size, unsigned _First = 0,
	  unsigned _Count = RECONV_WORDS_ (_Size)>
struct words
{
  template <typename _Move> static RECONV_INLINE_ void
  __move (char *__bytes, int __from, int __width)
  {
    words<_Size, _First, _Count / 2>
      ::template __move<_Move> (__bytes, __from, __width);
    words<_Size, _First + _Count / 2, _Count - _Count / 2>
      ::template __move<_Move> (__bytes, __from, __width);
  }
};

template <__SIZE_TYPE__ _Size, unsigned _First> struct words<_Size, _First, 1>
{
  typedef typename word<RECONV_LONG_WORDS_ (_Size)>::type _Word;
  enum
  {
    __start = _First * sizeof (_Word),
    __length = _Size - __start < sizeof (_Word) ? _Size - __start
						: sizeof (_Word)
  };

  template <typename _Move> static RECONV_INLINE_ void
  __move (char *__bytes, int __from, int __width)
  {
    _Word __word = 0;
    __builtin_memcpy (&__word, __bytes + __start, __length);
    __word = _Move::__call (__word, __from, __width);
    __builtin_memcpy (__bytes + __start, &__word, __length);
  }
};

} // namespace detail
} // namespace reconv

/* The overload of NAME that refuses a type without the TRAIT.  */
#define RECONV_REFUSE_(NAME, TRAIT, TEXT)                                     \
  template <typename _Tp>                                                     \
  typename reconv::detail::only_if<!reconv::detail::TRAIT<_Tp>::value,        \
				   int>::type                                 \
  NAME (const _Tp &, long = 0, long = 0)                                      \
      __attribute__ ((__unavailable__ (#NAME TEXT)));

/* The overload of NAME that moves words.  PARAMETERS follow the operand, and
   ARGUMENTS a word; FROM and WIDTH are what it has of those two.  */
#define RECONV_LIST_(...) __VA_ARGS__
#define RECONV_BY_WORDS_(NAME, PARAMETERS, ARGUMENTS, FROM, WIDTH)            \
  namespace reconv {                                                          \
  namespace detail {                                                          \
  struct NAME##_word                                                          \
  {                                                                           \
    template <typename _Word> static RECONV_INLINE_ _Word                     \
    __call (_Word __word, int __from, int __width)                            \
    {                                                                         \
      return ::NAME (__word, RECONV_LIST_ ARGUMENTS);                         \
    }                                                                         \
  };                                                                          \
  }                                                                           \
  }                                                                           \
  template <typename _Tp> RECONV_INLINE_                                      \
  typename reconv::detail::only_if<reconv::detail::is_bytes<_Tp>::value,      \
				   _Tp>::type                                 \
  NAME (_Tp __x, RECONV_LIST_ PARAMETERS)                                     \
  {                                                                           \
    reconv::detail::words<sizeof (_Tp)>                                       \
      ::template __move<reconv::detail::NAME##_word> (                        \
	(char *) __builtin_addressof (__x), FROM, WIDTH);                     \
    return __x;                                                               \
  }
#define RECONV_WORDS_tile(NAME)                                               \
  RECONV_BY_WORDS_ (NAME, (int __width = 32), (__width), 0, __width)
#define RECONV_WORDS_lane(NAME)                                               \
  RECONV_BY_WORDS_ (NAME, (int __from, int __width = 32), (__from, __width),  \
		    __from, __width)
#define RECONV_WORDS_thread(NAME)                                             \
  RECONV_BY_WORDS_ (NAME, (int __from), (__from), __from, 0)

#define RECONV_OTHERS_nothing(NAME, WORDS)
#define RECONV_OTHERS_predicate(NAME, WORDS)
#define RECONV_OTHERS_integer(NAME, WORDS)                                    \
  RECONV_REFUSE_ (NAME, is_integer, RECONV_TAKES_integer)
#define RECONV_OTHERS_number(NAME, WORDS)                                     \
  RECONV_REFUSE_ (NAME, is_number, RECONV_TAKES_number)
#define RECONV_OTHERS_summand(NAME, WORDS)                                    \
  RECONV_REFUSE_ (NAME, is_summand, RECONV_TAKES_summand)
#define RECONV_OTHERS_scalar(NAME, WORDS)                                     \
  RECONV_REFUSE_ (NAME, is_scalar, RECONV_TAKES_scalar)
#define RECONV_OTHERS_value(NAME, WORDS)                                      \
  WORDS (NAME) RECONV_REFUSE_ (NAME, is_value, RECONV_TAKES_value)

#define RECONV_BUILTIN(NAME, RESULT, OPERAND, REST, YIELD)                    \
  RECONV_OTHERS_##OPERAND (reconv_##NAME, RECONV_WORDS_##REST)
#include "reconv-builtins.def"
#undef RECONV_BUILTIN

template <typename _Tp> RECONV_INLINE_ _Tp *
reconv_assume_uniform (_Tp *__pointer)
{
  return (_Tp *) reconv_assume_uniform ((const volatile void *) __pointer);
}

namespace reconv {
namespace detail {

/* One step of a reduction, or of a SCAN: combine each aligned group of SIZE
   lanes with its neighbour.  Before it, the highest of a group's MEMBERS holds
   the group's total.  It is the tree in which the builtins add.  */
template <bool _Scan, int _Size, typename _Tp, typename _Op>
RECONV_INLINE_ void
__step (_Tp &__x, _Op &__op, int __width, int __lane, unsigned __members)
{
  if (_Size >= __width)
    return;
  int __start = (__lane ^ _Size) & -_Size;
  bool __upper = __lane & _Size, __whole = __members == ~0U;
  unsigned __group = __members >> __start & ((1U << _Size) - 1);
  int __from = __whole ? __start + _Size - 1
	       : __group ? __start + 31 - __builtin_clz (__group)
			 : __lane;

  _Tp __y = reconv_shuffle (__x, __from);
  if ((__whole || __group) && (__upper || !_Scan))
    {
      _Tp __left = __upper ? __y : __x, __right = __upper ? __x : __y;
      __x = __op (__left, __right);
    }
}

/* Reduce or SCAN X with OP, in tiles of WIDTH.  */
template <bool _Scan, typename _Tp, typename _Op> RECONV_INLINE_ _Tp
__combine (_Tp __x, _Op &__op, int __width)
{
  /* This leaves no code, but has the width checked.  */
  reconv_broadcast (0, __width);
  int __lane = reconv_lane_id ();
  unsigned __members = reconv_active_mask ();
  __step<_Scan, 1> (__x, __op, __width, __lane, __members);
  __step<_Scan, 2> (__x, __op, __width, __lane, __members);
  __step<_Scan, 4> (__x, __op, __width, __lane, __members);
  __step<_Scan, 8> (__x, __op, __width, __lane, __members);
  __step<_Scan, 16> (__x, __op, __width, __lane, __members);
  return __x;
}

} // namespace detail

/* OP over the X of the arriving lanes, in their order.

     best = reconv::reduce (mine, [] (pair a, pair b) {
       return b.value < a.value ? b : a;
     });  */
template <typename _Tp, typename _Op> RECONV_INLINE_ _Tp
reduce (_Tp __x, _Op __op, int __width = 32)
{
  return detail::__combine<false> (__x, __op, __width);
}

/* OP over the X of the lower lanes that arrive, and of this one.

     product = reconv::scan (factor, std::multiplies<> ());  */
template <typename _Tp, typename _Op> RECONV_INLINE_ _Tp
scan (_Tp __x, _Op __op, int __width = 32)
{
  return detail::__combine<true> (__x, __op, __width);
}

} // namespace reconv
