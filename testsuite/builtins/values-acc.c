/* Every builtin in OpenACC, for each kind of PTX.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-fopenacc -Wall -Wextra" } */
/* { dg-variants "-O0" "-O2" "-O3 -g -foffload-options=-misa=sm_80" } */

#include "values.h"

/* { dg-final { model-run -output "warp size 32, wrong 0" } } */
/* { dg-final { with-options { -foffload-options=-mptx=3.1 -foffload-options=-misa=sm_30 } { model-run -rules {early stack} -output "warp size 32, wrong 0" } } } */
