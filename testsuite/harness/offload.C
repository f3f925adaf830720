/* The scans of both device compilers, from C++.
   SPDX-License-Identifier: GPL-3.0-or-later  */
/* { dg-do run } */
/* { dg-options "-O2 -fopenacc -foffload=nvptx-none,amdgcn-amdhsa" } */
/* { dg-additional-options "-foffload-options=-fdump-tree-optimized" } */

int
main ()
{
  int x = 0;
#pragma acc parallel copy(x)
  x = 12345;
  return x != 12345;
}

/* { dg-final { scan-offload-tree-dump-times "= 12345" 2 "optimized" } } */
/* { dg-final { scan-ptx-times "12345" 1 } } */
/* { dg-final { scan-amdgcn "12345" } } */
/* { dg-final { without-plugin { scan-ptx-times "12345" 1 } } } */
