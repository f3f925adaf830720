/* On amdgcn a warp is one lane, and no call is left.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -foffload=amdgcn-amdhsa" } */

#include "values.h"

/* { dg-final { scan-amdgcn {check_double} } } */
/* { dg-final { scan-amdgcn-not {reconv|shfl} } } */
