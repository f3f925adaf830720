/* The dump says what was split and why, and shows the abnormal edges.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -fplugin-arg-reconv-dump=split -foffload-options=-fdump-tree-optimized -fdump-tree-optimized" } */

#include "kernel.h"

KERNEL
{
  if (lane == 0)
    p[64]++;
  unsigned mask = vote (n);
  if (lane & 1)
    p[lane]++;
  for (int i = 0; i < n; i++)
    mask += vote (i);
  return mask;
}

/* { dg-final { scan-tree-dump {Split bb \d+: reconvergence point; edge \d+ -> \d+ is ABNORMAL} reconv_split } } */
/* { dg-final { scan-tree-dump {succ: +\d+[^\n]*ABNORMAL} reconv_split } } */
/* { dg-final { scan-offload-tree-dump {Split bb \d+ before vote: reconvergence point} reconv_split } } */
/* { dg-final { scan-offload-tree-dump {Split bb \d+: reconvergence point} reconv_split } } */
/* { dg-final { scan-offload-tree-dump {succ: +\d+[^\n]*ABNORMAL} reconv_split } } */
/* { dg-final { scan-tree-dump-not UNSPEC optimized } } */
/* { dg-final { scan-offload-tree-dump-not UNSPEC optimized } } */
