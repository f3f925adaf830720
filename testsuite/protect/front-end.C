/* The front end folds equal calls to const members and templates.  */
/* { dg-do compile } */
/* { dg-options "-O2" } */

struct warp
{
  __attribute__ ((const, convergent)) static int ballot (int);
};
template <typename T> __attribute__ ((convergent, const)) T ballot (T);

int
k (int lane, int n)
{
  return lane & 1 ? warp::ballot (n) : warp::ballot (n);
}

int
k2 (int lane, int n)
{
  return lane & 1 ? ballot (n) : ballot (n);
}

/* { dg-final { scan-assembler-times {(?:call|jmp)\t\w*ballot} 4 } } */
/* { dg-final { without-protection { scan-assembler-times {(?:call|jmp)\t\w*ballot} 2 } } } */
