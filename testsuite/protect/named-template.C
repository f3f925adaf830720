/* collective= names a template with or without its arguments.  */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-reconv-collective=warp::any,warp::lanes::count,warp::sum<int>" } */

namespace warp {
template <typename T> T any (T);
template <typename T> T sum (T);
template <typename T> struct lanes
{
  int count (int);
};
}

#define TWICE(NAME, CALL) \
  int NAME (int odd, warp::lanes<int> &l) \
  { int r; if (odd) r = CALL; else r = CALL; return r + 1; }

TWICE (a, warp::any (1))
TWICE (b, l.count (1))
TWICE (c, warp::sum (1))
TWICE (d, warp::sum (1L))

/* { dg-final { scan-assembler-times {call\t\w*any} 2 } } */
/* { dg-final { scan-assembler-times {call\t\w*count} 2 } } */
/* { dg-final { scan-assembler-times {call\t\w*sumIi} 2 } } */
/* { dg-final { scan-assembler-times {call\t\w*sumIl} 1 } } */
