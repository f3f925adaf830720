/* Every builtin in an OpenMP simd loop, from C++.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fopenmp -Wall -Wextra" } */

#include "values.h"

/* { dg-final { model-run -output "warp size 32, wrong 0" } } */
/* { dg-final { with-options -O0 { model-run -output "warp size 1, wrong 0" } } } */
